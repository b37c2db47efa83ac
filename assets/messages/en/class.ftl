## A pupil in a class that meets on the teacher's server.

class-code-unreadable = A class code has { $length } letters and digits. Look at the teacher's screen.
