"""The kinds of exam, a folder for each."""

from osce.engine.exam import EXAMS
from osce.exams.choice import Choice
from osce.exams.consultation import Consultation
from osce.exams.medqa import Medqa
from osce.exams.recorded import Recorded
from osce.exams.station import Station

EXAMS.add(Station(), Consultation(), Medqa(), Choice(), Recorded())
