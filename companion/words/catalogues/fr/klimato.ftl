## The buzzer

klimato-call-impact = Impact
klimato-call-disaster = Catastrophe
klimato-call-last-turns = Derniers tours
