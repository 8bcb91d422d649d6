from graphs import Graph as Graph
from graphs import GraphContext as GraphContext
from graphs import choice_graph as choice_graph
from graphs import consultation_graph as consultation_graph
from graphs import medqa_graph as medqa_graph
from graphs import station_graph as station_graph
