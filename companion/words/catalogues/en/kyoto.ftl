## The buzzer

kyoto-call-clock-start = Go!
kyoto-call-hurry = Hurry
kyoto-call-tick = Tick
kyoto-call-time-up = Time’s up
kyoto-call-success = Success
kyoto-call-impact = Impact
kyoto-call-disaster = Disaster
