"""The far side of `pythonChannel`. It needs nothing but the standard library."""
