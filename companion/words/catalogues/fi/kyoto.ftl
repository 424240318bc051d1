## The buzzer

kyoto-call-clock-start = Nyt!
kyoto-call-hurry = Kiirehdi
kyoto-call-tick = Tik
kyoto-call-time-up = Aika loppui
kyoto-call-success = Onnistui
kyoto-call-impact = Vahinko
kyoto-call-disaster = Katastrofi
