# A fifth language, hardly begun. What it lacks is said in English.

thin-ice-catch = Fånga { $fish }
thin-ice-falls = { $who } faller i.
