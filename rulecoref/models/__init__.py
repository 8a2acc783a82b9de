"""The models that turn related pairs into chains."""
