"""What each gradebook is owed, and what may stand in the way. `passback` sends it."""
