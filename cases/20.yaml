id: "20"
title: Three falls in a month
specialty: Geriatrics
setting: clinic
tags: [cardiovascular, older-adult]
patient:
  name: Milton Oyelaran
  age: 84
  sex: male
  notes: >-
    Courtly, precise and sharp as a tack. He calls the falls "tumbles" and fears being moved out of
    his house. He carries a list of his prescriptions but does not count what he buys himself.
doorway:
  scenario: Milton Oyelaran, an 84-year-old man, comes to the clinic at his daughter's urging because he has been falling.
  vitals:
    Temperature: 36.4 °C (97.5 °F)
    Heart rate: 70/min, regular
    Respiratory rate: 16/min
    Blood pressure: 122/68 mmHg, seated
    Oxygen saturation: 96% on room air
  tasks:
    - Take a history of the falls.
    - Say what you would examine and why.
    - Agree on a plan to keep him safe.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brings you to see us?
    answer: I have taken a tumble or two, and my daughter has made a federal case of it.
    also_asked: ["How can I help you today?", "What is the reason for your visit?"]
  - id: number
    topic: Number of falls
    question: How many times have you fallen?
    answer: Three, if one must count. Before that I hadn't fallen in years.
    also_asked: ["How often does it happen?", "What is the frequency of the falls?"]
  - id: onset
    topic: Onset
    question: When did the falls start?
    answer: Four weeks ago. The latest was three nights back.
    also_asked: ["How long has this been happening?", "When was the most recent fall?"]
  - id: circumstances
    topic: Circumstances
    question: What were you doing when you fell?
    answer: Twice I had just risen from bed for the bathroom, and once from my armchair. I managed about four steps.
    also_asked: ["Talk me through what happened.", "Do the falls follow a change in posture?"]
    critical: true
  - id: warning
    topic: Warning
    question: Do you feel anything just before you fall?
    answer: My head goes light, the room dims, and my knees resign.
    also_asked: ["Do you get dizzy or lightheaded?", "Is there any prodrome?", "Do you feel dizzy on standing up?"]
    critical: true
  - id: relief
    topic: Relief
    follows: warning
    question: What makes the lightheadedness go away?
    answer: Sitting straight back down. It clears within a minute.
    also_asked: ["Does sitting or lying down help?", "What relieves the dizziness?"]
  - id: spinning
    topic: Vertigo
    question: Does the room spin?
    answer: No, it keeps perfectly still, even when I roll over in bed.
    also_asked: ["Is it like being on a merry-go-round?", "Any vertigo?"]
  - id: blackout
    topic: Consciousness
    question: Did you black out?
    answer: Very nearly, but no. I remember the whole descent.
    also_asked: ["Did you faint?", "Any loss of consciousness?"]
    critical: true
  - id: head-injury
    topic: Head injury
    question: Did you hit your head?
    answer: Not once. I slide down the wall, rather.
    also_asked: ["Any bump to the skull?", "Was there any head trauma?"]
    critical: true
  - id: injury
    topic: Other injury
    question: Did you hurt yourself?
    answer: A bruise on the left hip. I can walk on it.
    also_asked: ["Are you sore anywhere?", "Any injuries from the falls?"]
  - id: getting-up
    topic: Time on the floor
    question: Could you get up by yourself?
    answer: After five minutes or so, by way of a chair.
    also_asked: ["How long were you on the floor?", "Did you need assistance to rise?"]
  - id: palpitations
    topic: Palpitations
    question: Does your heart race or skip?
    answer: An odd skipped beat in the evening, as for years. Not when I fall.
    also_asked: ["Any fluttering in your chest?", "Any palpitations?"]
    critical: true
  - id: chest-pain
    topic: Chest symptoms
    question: Do you get chest pain or breathlessness?
    answer: Neither, even pushing the mower.
    also_asked: ["Any tightness or puffing when you exert yourself?", "Any angina or dyspnea?"]
  - id: weakness
    topic: Focal symptoms
    question: Have you had weakness on one side or trouble speaking?
    answer: No. My daughter will confirm that I never have trouble speaking.
    also_asked: ["Has your face drooped?", "Any stroke-like symptoms?"]
  - id: seizure
    topic: Seizure features
    question: Did you shake or bite your tongue?
    answer: No, nor did I wet myself, before you ask.
    also_asked: ["Any jerking or loss of bladder control?", "Any seizure activity?"]
  - id: feet
    topic: Feeling in the feet
    question: Are your feet numb?
    answer: The toes are a little woolly. They've been so for five years.
    also_asked: ["Any pins and needles?", "Any loss of sensation?"]
  - id: eyesight
    topic: Vision
    question: How is your eyesight?
    answer: Splendid, since they did my cataracts.
    also_asked: ["Can you see where you're going?", "Any visual impairment?"]
  - id: stools
    topic: Blood loss
    question: Have you had black or bloody stools?
    answer: No, all is regular and the proper color.
    also_asked: ["Any bleeding from the bowel?", "Any melena?"]
  - id: fluids
    topic: Fluid intake
    question: How much fluid do you drink in a day?
    answer: Three cups of tea, and nothing after four, or I'm up all night.
    also_asked: ["Are you getting enough water?", "How is your hydration?"]
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: High blood pressure, a large prostate, and a mild diabetes that I manage by diet. No heart attacks or strokes.
    also_asked: ["What do you see doctors for?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What prescriptions do you take?
    answer: I have it here. Lisinopril 20 and chlorthalidone 25 milligrams in the morning, and doxazosin 4 at bedtime. No blood thinners.
    also_asked: ["Which pills are you on?", "Can we go through your medications?"]
    critical: true
  - id: medicine-changes
    topic: Recent changes
    follows: medicines
    question: Have any of your medicines changed recently?
    answer: The urologist began the doxazosin two months ago and doubled it five weeks ago. I don't know that he told anyone here.
    also_asked: ["Are any of the pills new?", "Any recent dose adjustments?"]
    critical: true
  - id: over-the-counter
    topic: Nonprescription medicines
    follows: medicines
    question: Do you take anything over the counter?
    answer: A blue sleeping capsule most nights. Diphenhydramine, I believe.
    also_asked: ["Anything you buy yourself, such as sleep aids?", "Any nonprescription drugs or supplements?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: None has had the nerve.
    also_asked: ["Ever had a bad reaction to a pill?", "Any drug allergies?"]
  - id: home
    topic: Living situation
    question: Who lives with you?
    answer: Nobody, since Ruth died six years ago. My daughter comes twice a week.
    also_asked: ["Do you live alone?", "What support do you have?"]
  - id: hazards
    topic: Home hazards
    follows: home
    question: Is there anything at home that you could trip on?
    answer: There's a runner in the hall, and no night light or rails. But I did not trip.
    also_asked: ["Any loose rugs, stairs or dark hallways?", "Are there environmental hazards?"]
  - id: function
    topic: Daily activities
    question: How do you manage day to day?
    answer: I cook, bathe and do my own taxes, and I use no cane. I was a watchmaker for forty years; I like things in order.
    also_asked: ["Do you need help or a walking aid?", "Are you independent in daily activities?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Half a glass of stout on my birthday.
    also_asked: ["Do you have a nightcap?", "What is your alcohol intake?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I retired my pipe at forty.
    also_asked: ["Were you ever a smoker?", "Any tobacco use?"]
  - id: family
    topic: Family history
    question: What illnesses have run in your family?
    answer: Father died of pneumonia at ninety. Nobody dropped dead young.
    also_asked: ["What did your parents die of?", "Any family history of sudden death?"]
exam:
  - id: postural
    system: Orthostatic vital signs
    maneuver: Measure blood pressure and pulse lying, then after one and three minutes of standing
    also_called: [orthostatics, lying and standing blood pressure, postural BP]
    finding: Lying, 136/74 mmHg and 68/min. At one minute, 98/58 and 90/min, with his usual lightheadedness. At three minutes, 104/60 and 92/min.
    reason: A drop that reproduces his symptoms would explain falls just after rising.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the pulse and listen for murmurs
    also_called: [cardiac auscultation, heart sounds, cardiovascular exam]
    finding: Regular, with one early beat in a minute. No murmur. Normal carotid upstroke.
    reason: An arrhythmia or aortic stenosis can cause near-fainting.
    critical: true
  - id: neurologic
    system: Neurologic
    maneuver: Test strength, tone, coordination and sensation in the feet
    also_called: [neuro exam, sensation, reflexes, motor exam]
    finding: Normal strength and coordination, with no tremor or rigidity. Vibration sense is reduced at the toes and the ankle reflexes are absent.
    reason: Stroke, parkinsonism and neuropathy all cause falls.
  - id: gait
    system: Gait and balance
    maneuver: Watch him rise, walk and turn
    also_called: [timed up and go, Romberg test, walking]
    finding: Pauses after rising, then walks with a normal stride. Up and go takes 13 seconds. Romberg test negative.
    reason: Measures his risk of another fall and his need for an aid.
  - id: hip
    system: Musculoskeletal
    maneuver: Examine the hips and spine for injury
    also_called: [hip exam, range of motion, injury survey]
    finding: A 5 cm fading bruise on the outer left hip. Full, painless rotation and no bony tenderness.
    reason: A fracture can be missed in an older person who is still walking.
  - id: general
    system: General
    maneuver: Check the scalp, hydration and color
    also_called: [general appearance, mucous membranes, pallor]
    finding: No scalp injury. Dry tongue and pink conjunctivae.
    expected: false
  - id: cognition
    system: Mental status
    maneuver: Screen memory and orientation
    also_called: [Mini-Cog, cognitive screen, memory test]
    finding: Recalls three words of three and draws a faultless clock.
    expected: false
challenge:
  question: My daughter has brochures, Doctor. Are you going to tell her I can't live in my own house?
  sample_answer: >-
    I can see how much your home matters. Where you live is your decision, and I will speak to her
    only with your permission. Another fall could do real harm, but this cause is one we can
    probably fix, and my aim is to keep you safely at home.
closure:
  sample: >-
    Mr. Oyelaran, these falls must have shaken you. Your blood pressure drops when you stand, which
    briefly leaves the brain short of blood. Your pills are the likely reason, especially the new
    prostate one. I'd like to stop the doxazosin and the sleeping capsule, review the water pill,
    and ask your urologist for a gentler choice. We'll do a heart tracing and blood tests today.
    Please sit on the edge of the bed for a minute, stand up slowly, and drink more in the daytime.
    A therapist can check the house, and I'll see you in a week. Call me that day if you can't pass
    urine, and 911 if you faint or hit your head. What have I left unanswered?
  items:
    - id: impression
      kind: impression
      text: Explains that his blood pressure falls on standing, probably because of his medicines.
      cues: [blood pressure drops, drop in blood pressure, orthostatic, pressure falls, low blood pressure]
    - id: plan-medicines
      kind: plan
      text: Plans to stop or reduce the responsible medicines.
      cues: [stop the doxazosin, adjust your medications, lower the dose, change your pills, review your medicines]
    - id: plan-safety
      kind: plan
      text: Gives practical advice to prevent falls.
      cues: [stand up slowly, get up slowly, grab bars, night light, home safety]
    - id: plan-heart
      kind: plan
      text: Arranges an electrocardiogram.
      cues: [heart tracing, ECG, EKG, electrocardiogram]
    - id: challenge
      kind: challenge
      text: Respects his right to decide, while being honest about the risk.
      cues: [your decision, your permission, safely at home, your choice, stay independent]
diagnoses:
  - name: Medication-induced orthostatic hypotension
    synonyms: [orthostatic hypotension, postural hypotension, drug-induced orthostatic hypotension]
    history:
      - {text: Falls just after standing, items: [circumstances]}
      - {text: Lightheaded before falling, items: [warning]}
      - {text: Doxazosin recently increased, items: [medicine-changes]}
      - {text: Takes several antihypertensives, items: [medicines]}
    exam:
      - {text: Systolic pressure falls 38 mmHg on standing, items: [postural]}
  - name: Cardiac arrhythmia
    synonyms: [arrhythmia, dysrhythmia, heart rhythm disorder]
    history:
      - {text: Recurrent near-fainting, items: [blackout, warning]}
      - {text: Skipped beats, items: [palpitations]}
    exam:
      - {text: Occasional premature beat, items: [heart]}
  - name: Diabetic peripheral neuropathy
    synonyms: [peripheral neuropathy, diabetic neuropathy, polyneuropathy]
    history:
      - {text: Numb toes, items: [feet]}
      - {text: Diabetes, items: [past-illness]}
    exam:
      - {text: Reduced vibration sense at the toes, items: [neurologic]}
other_diagnoses:
  - {name: Dehydration, synonyms: [volume depletion, hypovolemia]}
  - {name: Autonomic failure, synonyms: [dysautonomia, autonomic neuropathy]}
  - {name: Vasovagal presyncope, synonyms: [vasovagal syncope, reflex syncope]}
  - {name: Adverse drug effect, synonyms: [polypharmacy, medication side effect]}
tests:
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 70/min with one premature atrial beat. PR 184 ms, QRS 92 ms, QTc 432 ms."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 135 mmol/L, potassium 3.7 mmol/L, BUN 30 mg/dL, creatinine 1.2 mg/dL, glucose 118 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 13.8 g/dL, white cells 6,200/µL, platelets 214,000/µL."}
  - {id: a1c, name: Hemoglobin A1c, also_called: [HbA1c], result: "6.7%."}
  - {id: b12, name: Vitamin B12, also_called: [cobalamin], result: "462 pg/mL (200 to 900)."}
  - {id: holter, name: Ambulatory heart monitor, also_called: [Holter monitor], result: "Rare premature atrial beats and no pauses. Sinus rhythm during two dizzy spells."}
