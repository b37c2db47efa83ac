# The Teach tab.

teach-title = For teachers
teach-text = Build a set in a few minutes, print it or give it out, and see which rule each pupil gets wrong.
teach-prepare = Prepare
