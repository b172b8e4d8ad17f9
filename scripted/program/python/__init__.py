"""The runner for Python programs. ../runner.hpp describes what it is asked, and what it answers."""
