"""Simulation, exact odds and solvers."""
