## The buzzer

kyoto-call-clock-start = Partez !
kyoto-call-hurry = Vite
kyoto-call-tick = Tic
kyoto-call-time-up = Temps écoulé
kyoto-call-success = Réussi
kyoto-call-impact = Impact
kyoto-call-disaster = Catastrophe
