## The buzzer

klimato-call-impact = Impact
klimato-call-disaster = Disaster
klimato-call-last-turns = Last turns
