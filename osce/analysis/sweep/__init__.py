"""A study: a grid of runs with one cost cap, worked in this process or on a Dask cluster."""
