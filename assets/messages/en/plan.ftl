# The plan for a term.

teach-plan = Plan for a term
    .summary = Twelve weeks, each ready to teach, print and assign
