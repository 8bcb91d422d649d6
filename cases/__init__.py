"""The bundled stations, one YAML file each."""
