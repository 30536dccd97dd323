"""Remake the journey's list of stages."""
