id: test
title: Cough
doorway:
  scenario: Ivo Brandt, a 58-year-old man, comes to the clinic with a cough.
  vitals: {Temperature: 38.6 °C, Heart rate: 104/min}
history:
  - {id: complaint, topic: Complaint, question: "What brings you in today?", answer: This cough won't quit.}
  - {id: onset, topic: Onset, question: "When did the cough start?", answer: Four days ago.}
  - {id: sputum, topic: Sputum, question: "Do you bring anything up?", answer: "Yes, rusty phlegm."}
  - {id: breath, topic: Breathing, question: "Are you short of breath?", answer: I get winded on the stairs.}
  - {id: pain, topic: Chest pain, question: "Do you have chest pain?", answer: It stabs on the right when I breathe in.}
  - {id: sweats, topic: Sweats, question: "Have you had night sweats?", answer: "No, never."}
  - {id: smoking, topic: Tobacco, question: "Do you smoke?", answer: A pack of cigarettes a day.}
  - {id: amount, topic: Years of smoking, follows: smoking, question: "For how long have you smoked?", answer: Thirty years.}
  - {id: travel, topic: Travel, question: "Have you traveled recently?", answer: I flew back from Perth last week.}
exam:
  - id: lungs
    system: Lungs
    maneuver: Auscultate and percuss the lungs
    also_called: [breath sounds]
    finding: Crackles and dullness at the right base.
    reason: Fever with sputum calls for a search for consolidation.
  - id: legs
    system: Legs
    maneuver: Palpate the calves
    finding: No calf swelling or tenderness.
    reason: A long flight raises the risk of a clot.
  - {id: throat, system: Throat, finding: Not inflamed., expected: false}
challenge:
  question: Is it cancer? My brother died of that.
  sample_answer: Cancer is unlikely, but I can't be sure until we repeat the picture in six weeks.
closure:
  sample: >-
    I'm sorry you feel so unwell. The rusty phlegm and fever point to a lung infection. We will take a
    chest X-ray and start antibiotics. What questions do you have?
  items:
    - {id: impression, kind: impression, text: Says that a lung infection is likely., cues: [lung infection]}
    - {id: xray, kind: plan, text: Plans a chest X-ray., cues: [chest X-ray]}
    - {id: treat, kind: plan, text: Starts antibiotics., cues: [antibiotics]}
    - {id: challenge, kind: challenge, text: Does not rule cancer out., cues: [can't be sure, can't rule out]}
diagnoses:
  - name: Pneumonia
    synonyms: [community-acquired pneumonia, CAP]
    history:
      - {text: Rusty sputum, items: [sputum]}
      - {text: Pleuritic chest pain, items: [pain]}
    exam:
      - {text: Crackles at the right base, items: [lungs]}
  - name: Pulmonary embolism
    synonyms: [PE]
    history:
      - {text: Recent long flight, items: [travel]}
  - name: Lung cancer
    history:
      - {text: Heavy smoking, items: [smoking]}
other_diagnoses:
  - {name: Acute bronchitis}
