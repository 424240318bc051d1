## The buzzer

kyoto-protocol-call-last-turns = Viimeiset vuorot
kyoto-protocol-call-fines = Sakot
