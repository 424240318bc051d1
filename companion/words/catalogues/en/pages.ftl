clause-type = What it does
no-choice = None
