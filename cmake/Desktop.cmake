# The desktop targets.
