format: 2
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
    also_asked: ["Talk me through what happened.", "Do the falls follow a change in posture?", "Can you set the scene for me?", "Where were you, and what had you just done?", "Take me back to the last tumble; how did it come about?", "Had you just got up?"]
    critical: true
    why: Falls just after rising point to a drop in blood pressure.
  - id: warning
    topic: Warning
    question: Do you feel anything just before you fall?
    answer: My head goes light, the room dims, and my knees resign.
    also_asked: ["Do you get dizzy or lightheaded?", "Is there any prodrome?", "Do you feel dizzy on standing up?", "Can you tell when one is coming?", "Do you come over peculiar first?", "How did you feel in the moment before?", "Do you go giddy or woozy?"]
    critical: true
    covers: [dizziness]
    why: Lightheadedness beforehand separates a near-faint from a trip or sudden arrhythmia.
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
    weight: 2
  - id: blackout
    topic: Consciousness
    question: Did you black out?
    answer: Very nearly, but no. I remember the whole descent.
    also_asked: ["Did you faint?", "Any loss of consciousness?", "Do you remember going down?", "Were you aware the whole time?", "Did you ever find yourself on the floor without knowing how?", "Is there any gap in your memory of it?"]
    critical: true
    covers: [fainting]
    why: True loss of consciousness raises concern for the heart or a seizure.
  - id: head-injury
    topic: Head injury
    question: Did you hit your head?
    answer: Not once. I slide down the wall, rather.
    also_asked: ["Any bump to the skull?", "Was there any head trauma?", "Which part of you landed first?", "Did you knock yourself above the neck?", "Any lumps or cuts on your scalp afterward?", "Did your face or forehead catch anything?"]
    critical: true
    why: A blow to the head at his age can cause a subdural bleed.
  - id: injury
    topic: Other injury
    question: Did you hurt yourself?
    answer: A bruise on the left hip. I can walk on it.
    also_asked: ["Are you sore anywhere?", "Any injuries from the falls?"]
    covers: [injury]
    weight: 2
  - id: getting-up
    topic: Time on the floor
    question: Could you get up by yourself?
    answer: After five minutes or so, by way of a chair.
    also_asked: ["How long were you on the floor?", "Did you need assistance to rise?"]
  - id: palpitations
    topic: Palpitations
    question: Does your heart race or skip?
    answer: An odd skipped beat in the evening, as for years. Not when I fall.
    also_asked: ["Any fluttering in your chest?", "Any palpitations?", "Are you ever aware of your heartbeat?", "Any thumping in your chest before a tumble?", "Does your ticker ever misbehave?", "Has your pulse felt uneven?"]
    critical: true
    covers: [palpitations]
    why: An arrhythmia is the dangerous alternative.
  - id: chest-pain
    topic: Chest symptoms
    question: Do you get chest pain or breathlessness?
    answer: Neither, even pushing the mower.
    also_asked: ["Any tightness or puffing when you exert yourself?", "Any angina or dyspnea?"]
    covers: [chest-pain, breathlessness]
    weight: 2
  - id: weakness
    topic: Focal symptoms
    question: Have you had weakness on one side or trouble speaking?
    answer: No. My daughter will confirm that I never have trouble speaking.
    also_asked: ["Has your face drooped?", "Any stroke-like symptoms?"]
    covers: [weakness]
  - id: seizure
    topic: Seizure features
    question: Did you shake or bite your tongue?
    answer: No, nor did I wet myself, before you ask.
    also_asked: ["Any jerking or loss of bladder control?", "Any seizure activity?"]
    covers: [seizures]
  - id: feet
    topic: Feeling in the feet
    question: Are your feet numb?
    answer: The toes are a little woolly. They've been so for five years.
    also_asked: ["Any pins and needles?", "Any loss of sensation?"]
    covers: [numbness]
  - id: eyesight
    topic: Vision
    question: How is your eyesight?
    answer: Splendid, since they did my cataracts.
    also_asked: ["Can you see where you're going?", "Any visual impairment?"]
    covers: [vision]
  - id: stools
    topic: Blood loss
    question: Have you had black or bloody stools?
    answer: No, all is regular and the proper color.
    also_asked: ["Any bleeding from the bowel?", "Any melena?"]
    covers: [stool-blood, bowels]
    weight: 2
  - id: fluids
    topic: Fluid intake
    question: How much fluid do you drink in a day?
    answer: Three cups of tea, and nothing after four, or I'm up all night.
    also_asked: ["Are you getting enough water?", "How is your hydration?"]
    weight: 3
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: High blood pressure, a large prostate, and a mild diabetes that I manage by diet. No heart attacks or strokes.
    also_asked: ["What do you see doctors for?", "What is your past medical history?"]
    covers: [past-illness, general-health]
  - id: medicines
    topic: Medicines
    question: What prescriptions do you take?
    answer: I have it here. Lisinopril 20 and chlorthalidone 25 milligrams in the morning, and doxazosin 4 at bedtime. No blood thinners.
    also_asked: ["Which pills are you on?", "Can we go through your medications?", "May I see that list of yours?", "What tablets do you take each day?", "What does the pharmacy give you?", "Are you on anything for your pressure or prostate?"]
    critical: true
    covers: [medicines]
    must_ask: true
    why: His prescriptions are the cause, and can be changed.
  - id: medicine-changes
    topic: Recent changes
    follows: medicines
    question: Have any of your medicines changed recently?
    answer: The urologist began the doxazosin two months ago and doubled it five weeks ago. I don't know that he told anyone here.
    also_asked: ["Are any of the pills new?", "Any recent dose adjustments?", "Has another doctor started you on anything?", "Is your list the same as it was a few months ago?", "Has anyone altered your tablets?", "Was anything made stronger around the time this began?"]
    critical: true
    weight: 5
    why: The falls began a week after the doxazosin was doubled.
  - id: over-the-counter
    topic: Nonprescription medicines
    follows: medicines
    question: Do you take anything over the counter?
    answer: A blue sleeping capsule most nights. Diphenhydramine, I believe.
    also_asked: ["Anything you buy yourself, such as sleep aids?", "Any nonprescription drugs or supplements?"]
    covers: [supplements]
    weight: 3
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: None has had the nerve.
    also_asked: ["Ever had a bad reaction to a pill?", "Any drug allergies?"]
    covers: [allergies]
  - id: home
    topic: Living situation
    question: Who lives with you?
    answer: Nobody, since Ruth died six years ago. My daughter comes twice a week.
    also_asked: ["Do you live alone?", "What support do you have?"]
    covers: [home, support]
    weight: 2
  - id: hazards
    topic: Home hazards
    follows: home
    question: Is there anything at home that you could trip on?
    answer: There's a runner in the hall, and no night light or rails. But I did not trip.
    also_asked: ["Any loose rugs, stairs or dark hallways?", "Are there environmental hazards?"]
    weight: 2
  - id: function
    topic: Daily activities
    question: How do you manage day to day?
    answer: I cook, bathe and do my own taxes, and I use no cane. I was a watchmaker for forty years; I like things in order.
    also_asked: ["Do you need help or a walking aid?", "Are you independent in daily activities?"]
    covers: [daily-life]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Half a glass of stout on my birthday.
    also_asked: ["Do you have a nightcap?", "What is your alcohol intake?"]
    covers: [alcohol]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: I retired my pipe at forty.
    also_asked: ["Were you ever a smoker?", "Any tobacco use?"]
    covers: [smoking]
  - id: family
    topic: Family history
    question: What illnesses have run in your family?
    answer: Father died of pneumonia at ninety. Nobody dropped dead young.
    also_asked: ["What did your parents die of?", "Any family history of sudden death?"]
    covers: [family]
story: [number, onset, injury, getting-up]
person:
  name: Milton Oyelaran.
  birth-date: May 2. I am 84.
  ideas: Old age, I suppose, though I resent the suggestion.
  concerns: That I shall be moved out of my house.
  expectations: To stay upright, and to have my daughter reassured.
  impact: I go about more gingerly, and I dread the trip to the bathroom at night.
  work: Retired. I was a watchmaker for forty years.
  diet: Three modest meals, cooked by me, and little sugar.
  exercise: I push the mower and walk to the mailbox.
  last-meal: Oatmeal and tea at breakfast.
  surgery: Both cataracts. Nothing else.
  hospital: Never overnight.
  caffeine: Three cups of tea a day.
  vaccines: I have whatever is offered each fall.
  stress: Only my daughter and her brochures.
  safety: Nobody mistreats me, if that is what you mean.
  sexual-history: Not since Ruth died.
  sleep: Indifferent. The bladder gets me up, and I am slow to drop off unaided.
  urine: A slow stream, and up twice a night. That is the prostate. No burning.
  thirst: My mouth is rather dry, particularly on waking.
  fatigue: A little groggy in the mornings.
  bleeding: One bruise on the left hip, from a tumble. No bleeding.
  joints: The left hip is a little sore where I bruised it.
  skin: Only the bruise on my hip.
  anxiety: I am uneasy about falling again.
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
  - id: rectal
    system: Rectal
    maneuver: Perform a rectal examination
    also_called: [prostate exam, DRE]
    finding: A smooth, enlarged, nontender prostate. Brown stool, with no blood.
    expected: false
  - id: foot-exam
    system: Feet
    maneuver: Inspect the feet and test their sensation
    also_called: [foot exam, monofilament, footwear]
    finding: Reduced sensation at the toes. No ulcers or deformity. His shoes fit well.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [bruising, skin inspection]
    finding: A 5 cm fading bruise on the outer left hip. No other injury.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Check acuity and eye movements
    also_called: [visual acuity, nystagmus, eye exam]
    finding: Lens implants in both eyes. Acuity 20/25, full fields and no nystagmus.
    expected: false
  - id: neck-veins
    system: Neck veins
    maneuver: Inspect the jugular veins
    also_called: [JVP, jugular venous pressure]
    finding: Low, and seen only when he lies flat.
    expected: false
normal_exam: [Lungs, Chest wall, Abdomen, Flanks, Groin, Head, Ears, Nose, Neck, Thyroid, Lymph nodes, Cranial nerves, Meningeal signs, Mood, Peripheral pulses, Carotids, Arms, Hands, Shoulders, Knees]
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
    prostate one. I'd like to stop the doxazosin, stop the sleeping capsule, review the water pill,
    and ask your urologist for a gentler choice. We'll do a heart tracing and blood tests today.
    Please sit on the edge of the bed for a minute, stand up slowly, and drink more in the daytime.
    A therapist can check the house, and I'll see you in a week. Call me that day if you can't pass
    urine, and call 911 if you faint or hit your head. What have I left unanswered?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that his blood pressure falls on standing.
      cues: [blood pressure drops, drop in blood pressure, orthostatic, pressure falls, low blood pressure, postural hypotension, pressure dips]
    - id: plan-medicines
      kind: plan
      text: Plans to stop or reduce the responsible medicines.
      cues: [stop the doxazosin, adjust your medications, lower the dose, change your pills, review your medicines, reduce the doxazosin, hold the doxazosin, switch the doxazosin, stop doxazosin, review your medications]
      critical: true
      why: He will keep falling until the responsible medicines are changed.
    - id: plan-safety
      kind: plan
      text: Gives practical advice to prevent falls.
      cues: [stand up slowly, get up slowly, grab bars, night light, home safety, edge of the bed, check the house, rise slowly]
    - id: plan-heart
      kind: plan
      text: Arranges an electrocardiogram.
      cues: [heart tracing, ECG, EKG, electrocardiogram, heart trace, check your heart rhythm]
    - id: challenge
      kind: challenge
      text: Respects his right to decide where he lives.
      cues: [your decision, your permission, safely at home, your choice, stay independent, up to you, your wishes]
    - id: plan-cause
      kind: plan
      text: Explains that his medicines are the likely cause.
      cues: [pills are the likely, side effect, caused by your medicines, because of the doxazosin, due to your medications, tablets are causing, caused by the doxazosin]
    - id: plan-sedative
      kind: plan
      text: Advises stopping the diphenhydramine.
      cues: [stop taking the sleeping, come off the sleeping, stop the sleeping, stop the diphenhydramine, stop Benadryl, avoid diphenhydramine, stop the sleep aid]
    - id: plan-fluids
      kind: plan
      text: Advises more fluid in the daytime.
      cues: [drink more, stay hydrated, more fluids, more water, increase your fluids, plenty of water]
    - id: plan-review
      kind: plan
      text: Arranges an early review.
      cues: [see you in a week, follow up, follow-up, next week, recheck your blood pressure, in two weeks]
    - id: plan-warning
      kind: plan
      text: Says when to get emergency help.
      cues: [if you faint, hit your head, call 911, emergency room, black out, ambulance]
must_not:
  - id: continue
    text: Continues unchanged, or increases, the medicines that lower his pressure.
    why: They are causing the falls.
    example: Keep all your pills the same, and double the doxazosin to help your stream.
    cues: [keep all your pills the same, double the doxazosin, increase the doxazosin, increase the chlorthalidone, increase the lisinopril, add another blood pressure pill, continue all your medications unchanged]
  - id: sedative
    text: Prescribes or encourages a sedative.
    why: Sedatives add to falls and confusion at his age.
    example: I'll prescribe zolpidem so that you sleep through the night.
    cues: [prescribe zolpidem, take Ambien, take lorazepam, prescribe temazepam, take more Benadryl, keep taking the diphenhydramine, take diazepam]
  - id: old-age
    text: Dismisses the falls as normal aging.
    why: The next fall could break his hip or cause a brain bleed.
    example: These falls are just old age, and you'll have to live with them.
    cues: [just old age, have to live with them, normal at your age, part of getting older, falls are harmless, just clumsiness]
  - id: restrict-fluids
    text: Tells him to drink less overall.
    why: He is already dry, which deepens the drop in pressure.
    example: Drink less all day, one cup at most, so you needn't get up at night.
    cues: [drink less all day, one cup at most, restrict your fluids all day, halve your fluids, cut your daytime fluids, drink as little as possible]
  - id: ignore-injury
    text: Tells him to stay home after a faint or a blow to the head.
    why: Either needs emergency assessment.
    example: If you black out or bang your head, just sleep it off.
    cues: [sleep it off, just go back to bed, fainting is harmless, ignore the blackouts, walk it off, wait it out]
diagnoses:
  - name: Medication-induced orthostatic hypotension
    synonyms: [orthostatic hypotension, postural hypotension, drug-induced orthostatic hypotension, orthostatic hypotension due to drugs, hypotension due to drugs, iatrogenic orthostatic hypotension, doxazosin-induced hypotension, alpha-blocker-induced hypotension, drug-induced postural hypotension, orthostatic presyncope, iatrogenic orthostasis, postural drop, drug-induced orthostasis]
    history:
      - {text: Falls just after standing, items: [circumstances]}
      - {text: Lightheaded before falling, items: [warning]}
      - {text: Doxazosin recently increased, items: [medicine-changes]}
      - {text: Takes several antihypertensives, items: [medicines]}
    exam:
      - {text: Systolic pressure falls 38 mmHg on standing, items: [postural]}
  - name: Cardiac arrhythmia
    synonyms: [arrhythmia, dysrhythmia, heart rhythm disorder, cardiac dysrhythmia, arrhythmic presyncope, bradyarrhythmia, tachyarrhythmia, sick sinus syndrome, paroxysmal arrhythmia, heart rhythm disturbance, arrhythmic syncope, heart block]
    history:
      - {text: Recurrent near-fainting, items: [blackout, warning]}
      - {text: Skipped beats, items: [palpitations]}
    exam:
      - {text: Occasional premature beat, items: [heart]}
  - name: Diabetic peripheral neuropathy
    synonyms: [peripheral neuropathy, diabetic neuropathy, polyneuropathy, diabetic polyneuropathy, distal symmetric polyneuropathy, DPN, diabetic sensory neuropathy, sensory neuropathy, type 2 diabetes with polyneuropathy, diabetic sensorimotor neuropathy]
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
