## The buzzer

kyoto-call-clock-start = Los!
kyoto-call-hurry = Beeilung
kyoto-call-tick = Tick
kyoto-call-time-up = Zeit ist um
kyoto-call-success = Geschafft
kyoto-call-impact = Schaden
kyoto-call-disaster = Katastrophe
