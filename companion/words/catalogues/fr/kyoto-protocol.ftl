## The buzzer

kyoto-protocol-call-last-turns = Derniers tours
kyoto-protocol-call-fines = Amendes
