## The buzzer

kyoto-protocol-call-last-turns = Letzte Züge
kyoto-protocol-call-fines = Strafen
