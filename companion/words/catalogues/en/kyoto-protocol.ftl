## The buzzer

kyoto-protocol-call-last-turns = Last turns
kyoto-protocol-call-fines = Fines
