## The buzzer

klimato-call-impact = Schaden
klimato-call-disaster = Katastrophe
klimato-call-last-turns = Letzte Züge
