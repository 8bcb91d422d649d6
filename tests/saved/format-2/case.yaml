# yaml-language-server: $schema=case.schema.json
# A station to edit. Only id, title and doorway are required; a section that you delete is not
# marked. Put quotes round any text that holds ": ". Then:
#   osce cases check THIS_FILE
#   osce cases ask --cases THIS_FILE
#   osce run --cases THIS_FILE --student human

format: 2
id: "case"
title: Earache                # Students see the title, so give the complaint and not the diagnosis.
specialty: Family medicine
setting: clinic

patient:
  name: Tove Marchetti
  age: 31                     # In years; 0.25 is three months.
  sex: female
  # speaker: her father       # Who answers, if the patient does not.
  notes: You are cheerful, but you wince when your right ear is touched.

doorway:                      # All that the student knows at the start.
  scenario: Tove Marchetti, a 31-year-old woman, comes to the clinic with a painful ear.
  vitals:
    Temperature: 37.0 °C
    Heart rate: 72/min
    Blood pressure: 118/74 mmHg
  tasks:
    - Take a focused history, and examine the patient.
    - Tell her what you think and what happens next.

history:                      # The script, and the checklist: each line earns points.
  - id: complaint             # Lower case, and unique among history and exam ids.
    topic: Main complaint
    question: What brings you in today?
    answer: My right ear is killing me.
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Three days ago. It itched first.
    also_asked:               # Other wordings help the scripted patient.
      - How long has it been sore?
  - id: swimming
    topic: Swimming
    question: Have you been swimming?
    answer: Yes, in the lake.
    critical: true            # It weighs 4, unless you set `weight`. `must_ask` makes a miss fail.
    why: Water in the canal is the usual cause.   # Shown in the debrief.
  - id: swimming-often
    topic: How often she swims
    follows: swimming         # After that line, a bare "How often?" finds this one.
    question: How often do you swim?
    answer: Every morning this month.
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No, none at all.
    covers: [fever]           # Any general question on this shared topic finds this line.

story: [onset]                # What "Tell me more" draws, in order. Never a critical line.

# Answers that earn no points, by shared topic. With a `person`, every topic that neither it nor a
# line answers takes its default, such as "No, no cough", so answer each one that would be untrue.
# Without one, the patient is not sure.
person:
  birth-date: May 3. I'm 31.
  ideas: Water trapped in there, I think.
  concerns: That it could harm my hearing.
  expectations: Something to settle it by the weekend.
  impact: I can't wear my headset at work.
  general-health: Very good.
  home: An apartment, with my sister.
  work: I'm a dispatcher.
  daily-life: Work, exercise and early nights.
  support: My sister.
  diet: A bit of everything.
  exercise: Most days.
  last-meal: Breakfast, two hours ago.
  ears: The right one hurts, and sounds are a little muffled.
  sleep: It wakes me if I roll onto that side.

exam:
  - id: ears
    system: Ears
    maneuver: Pull gently on the ear and look into the canal
    also_called: [otoscopy, tragus]
    finding: Moving the right ear hurts. The canal is red and swollen, and the drum is intact.
    reason: Tells an inflamed canal from disease behind the drum.
    critical: true
  - id: throat
    system: Throat
    finding: The throat looks healthy.
    expected: false           # It has a finding, but neither earns nor costs points.

normal_exam: [Nose, Neck, Lymph nodes]   # These are normal. Any other is "not available".

challenge:                    # The patient asks this at closure.
  question: Can I still swim in Saturday's race?
  sample_answer: I know it matters to you, but the ear needs to stay dry for about a week.

closure:
  sample: >-
    I am sorry that it hurts so much. The skin of your ear canal is infected, probably from
    the lake water. Ear drops should settle it within a week. What else would you like to ask?
  urgency: within_days        # Or immediate, same_day, within_weeks or routine.
  items:                      # Plain words, compassion and further concerns are added for you.
    - id: impression
      kind: impression
      text: Explains that the ear canal is infected.
      cues: [ear canal, swimmer's ear, outer ear infection]   # For the keyless examiner.
    - id: drops
      kind: plan
      text: Offers ear drops.
      cues: [ear drops, antibiotic drops]
      critical: true          # A plan without it fails.
      why: Untreated, the infection can spread beyond the canal.
    - id: race
      kind: challenge
      text: Advises keeping the ear dry.
      cues: [stay dry, out of the water, no swimming]

must_not:                     # Any one of these fails the station.
  - id: syringe
    text: Tells her to syringe or scrape the ear.
    why: It can tear the inflamed canal or the drum.
    example: Scrape it out with a cotton bud.
    cues: [scrape it out, syringe it at home]

marking:                      # These are the defaults.
  allowance: 45               # How many things a student can ask for credit.
  pass_mark: 60
  communication_pass_mark: 60

diagnoses:                    # Up to three, likeliest first.
  - name: Otitis externa
    synonyms: [swimmer's ear]
    history:                  # `items` are the lines that show it; `doorway` is the door note.
      - {text: Daily swimming, items: [swimming, swimming-often]}
      - {text: Itch before the pain, items: [onset]}
    exam:
      - {text: Red and swollen ear canal, items: [ears]}
  - name: Acute otitis media
    history:
      - {text: Pain in one ear, items: [complaint]}
  - name: Furuncle of the ear canal
    exam:
      - {text: Pain on moving the ear, items: [ears]}

other_diagnoses:              # Acceptable, for half a name's points.
  - name: Otomycosis
    synonyms: [fungal ear infection]

tests:                        # What a student can order under --workup.
  - id: swab
    name: Ear swab culture
    result: Pseudomonas aeruginosa is grown.
