format: 2
id: h23
title: Unsteady after a stomach bug
specialty: Emergency medicine
setting: emergency
tags: [hard, concealed]
patient:
  name: Marian Ellsworth
  age: 54
  sex: female
  notes: Polished, restless and a little slow. Her husband Paul sits beside her and answers for her when he can. They think it is her inner ear. She glances at him before any question on habits, and will say nothing private while he is in the room. She is relieved to be asked alone.
doorway:
  scenario: Marian Ellsworth, 54, has been dizzy and unsteady for two days, after a spell of vomiting. Her husband, who is with her, thinks it is an ear infection. Triage suggests meclizine and a bag of dextrose-saline. Fingerstick glucose is 84 mg/dL.
  vitals:
    Temperature: 37.4 °C (99.3 °F)
    Heart rate: 112/min, regular
    Respiratory rate: 18/min
    Blood pressure: 158/94 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I can't walk straight. It must be my inner ear, after that stomach bug.
    also_asked: [How can I help?, What seems to be the problem?]
    weight: 1
  - id: dizzy
    topic: The dizziness
    question: What does the dizziness feel like?
    answer: Not spinning, really. My legs won't go where I put them. It crept on over two days and it's there all the time.
    also_asked: [Does the room spin?, Is it brought on by turning over?]
    weight: 3
    covers: [dizziness]
  - id: vomiting
    topic: Vomiting
    question: How long have you been vomiting?
    answer: On and off for three weeks, mostly mornings. No blood, no diarrhea.
    also_asked: [Tell me about the stomach bug., Any blood in the vomit?]
    weight: 3
    covers: [nausea]
  - id: food
    topic: Nutrition
    question: What have you been eating?
    answer: Crackers. I haven't had a real meal in a month, and I've lost fifteen pounds.
    also_asked: [Have you lost weight?, Are you keeping food down?]
    weight: 4
    covers: [diet, weight, appetite]
  - id: double
    topic: Double vision
    question: Any double vision?
    answer: Things go double when I look to the side. Since yesterday.
    also_asked: [Any trouble with your eyes?, Is your sight blurred?]
    weight: 4
    covers: [vision]
  - id: memory
    topic: Memory
    question: Have you been confused or forgetful?
    answer: Paul says I keep asking the same thing. I do feel foggy.
    also_asked: [Has your husband noticed a change?, How is your thinking?]
    weight: 4
    covers: [confusion]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: A pint of vodka a day, for two years. I keep it in the laundry room. Paul thinks I gave up.
    also_asked: [Do you drink?, Some people drink more than their family knows. Might that be so for you?, What would you drink on a usual day?, Do you use anything to unwind?, Do you ever need a drink in the morning?, Has drinking crept up on you?]
    weight: 5
    withheld: She glances at her husband. "We don't keep any in the house, do we, Paul?" He says that she gave it up years ago. She studies the floor.
    critical: true
    why: Hidden dependence explains both the deficiency and the tremor.
    must_ask: true
    covers: [alcohol]
  - id: last-drink
    topic: Last drink
    question: When was your last drink?
    answer: Yesterday morning. Paul stayed home to look after me, so I couldn't get to it.
    also_asked: [Have you cut down suddenly?, Have you had any alcohol today?, When did you last have any?, Have you had to go without?, How long since the last one?, Did you stop when you got sick?]
    weight: 5
    withheld: "\"Oh, I couldn't say.\" She glances at her husband. \"Paul's been with me every minute since yesterday.\""
    critical: true
    why: She is in the peak window for withdrawal seizures.
  - id: past-fit
    topic: Earlier withdrawal
    question: Have you ever had a seizure or the shakes on stopping?
    answer: Once, on the second day of a trip to my sister's, when I couldn't drink. She said it was a seizure. I made her swear not to tell.
    also_asked: [Have you been through withdrawal?, Any fits in the past?]
    weight: 4
    withheld: "\"Nothing Paul's ever seen.\""
    covers: [seizures]
  - id: shakes
    topic: Tremor and sweats
    question: Have you been shaky or sweaty?
    answer: Since last night. I soaked the sheets and I can't hold a cup.
    also_asked: [When did the tremor start?, Any sweats?]
    weight: 3
    covers: [sweats]
  - id: visions
    topic: Hallucinations
    question: Have you seen or felt things that aren't there?
    answer: My skin crawls a bit. I haven't seen anything.
    also_asked: [Any hallucinations?, Any crawling on the skin?]
    weight: 3
  - id: ears
    topic: Ear symptoms
    question: Any earache, ringing or hearing loss?
    answer: No, my ears feel fine.
    also_asked: [How is your hearing?, Any ear discharge?]
    weight: 1
    covers: [ears]
  - id: fall
    topic: Head injury
    question: Have you fallen or hit your head?
    answer: I fell against the dryer four days ago and banged my head. I don't think I passed out.
    also_asked: [Any injuries?, Any recent knocks?]
    weight: 4
    covers: [injury]
  - id: stroke
    topic: Focal symptoms
    question: Any one-sided weakness or slurred speech?
    answer: No, nothing one-sided, and nothing sudden.
    also_asked: [Any facial droop?, Did it come on in an instant?]
    weight: 3
  - id: telling
    topic: Confidentiality
    question: What may I share with your husband?
    answer: Please say nothing personal to Paul. If there's anything to tell, I want to do it myself.
    also_asked: [Would you like help telling him?, Who knows about this?]
    weight: 3
    withheld: (She glances at her husband.) "Oh, Paul hears everything. He is right here."
story: [dizzy, vomiting]
person:
  name: Marian Ellsworth.
  birth-date: November 3. I'm 54.
  ideas: My inner ear.
  concerns: I just want to get home.
  expectations: Something for the dizziness.
  impact: I hold on to the furniture.
  general-health: Usually fine.
  home: With Paul, in a house.
  work: I do bookkeeping from home.
  daily-life: I'm on my own most of the day.
  support: Paul. He's a good man.
  exercise: None lately.
  last-meal: Two crackers last night.
  sleep: Not a wink last night.
  anxiety: Very jittery since last night.
  fatigue: Worn out.
  mood: Low at times, since my mother died.
  stress: My mother died two years ago.
  recent-illness: Only the vomiting.
  heartburn: Some, in the mornings.
  palpitations: It's beating fast.
  headache: A mild one.
  bleeding: A bruise on my head.
  periods: They stopped three years ago.
  pregnancy: No chance.
  skin: No rash. It feels crawly, and my palms are red.
  weakness: Wobbly more than weak.
  thirst: My mouth is very dry.
exam:
  - id: eyes
    system: Eyes
    maneuver: Test the eye movements and pupils
    also_called: [nystagmus, cranial nerves, HINTS, extraocular movements]
    finding: Nystagmus that changes direction with gaze. Neither eye abducts fully. Pupils equal, discs sharp, head impulse normal. Other cranial nerves are intact.
    reason: These signs are central, not from the ear.
    critical: true
  - id: gait
    system: Gait
    maneuver: Test gait, coordination and power
    also_called: [coordination, cerebellar, motor, neuro exam]
    finding: Broad-based, and needs support. Finger-nose testing is accurate and power is full.
    reason: Shows truncal ataxia.
  - id: cognition
    system: Cognition
    maneuver: Test orientation and recall
    also_called: [mental status, memory, attention]
    finding: Awake. Wrong about the date, and recalls one of three words. She follows an explanation and states her wishes clearly.
    reason: Completes the triad.
  - id: hands
    system: Hands and skin
    maneuver: Look for tremor and sweating
    also_called: [tremor, CIWA, skin, general appearance, hydration]
    finding: Thin, restless and sweating, with a coarse tremor, dry tongue and red palms. No flap or jaundice.
    reason: Shows withdrawal.
    critical: true
  - id: head
    system: Head
    maneuver: Examine the scalp and neck
    also_called: [scalp, head injury, cervical spine]
    finding: A fading 4 cm bruise above the right temple. The neck is supple and not tender.
    reason: A fall with confusion calls for imaging.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen
    also_called: [liver, abdominal exam]
    finding: Smooth liver edge 3 cm down. Soft, with no ascites.
    expected: false
  - id: heart
    system: Heart
    maneuver: Examine the heart
    also_called: [cardiac exam, heart sounds]
    finding: Fast and regular, with no murmur.
    expected: false
normal_exam: [Ears, Lungs, Thyroid, Throat, Meningeal signs, Lymph nodes, Neck veins]
challenge:
  question: You won't tell Paul, will you?
  sample_answer: Not without your permission. When you feel ready, I can help you tell him.
closure:
  sample: "Mrs. Ellsworth, while we're alone: thank you for telling me. This is an illness, and we can treat it. This isn't your ear. A lack of thiamine, a vitamin, is affecting your brain, and you are also in alcohol withdrawal. You'll have high-dose thiamine through a vein now, ahead of any sugar drip. We'll give lorazepam to prevent a seizure, and watch you closely. You need to stay in the hospital. We'll scan your head because of the fall. We'll check and replace your magnesium and other salts. When you're ready, our alcohol team can help. What questions do you have?"
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that a lack of thiamine is affecting her brain.
      cues: [Wernicke, thiamine deficiency, lack of thiamine, vitamin B1, lack of a vitamin, vitamin deficiency]
    - id: thiamine
      kind: plan
      text: Gives high-dose thiamine by injection at once, without waiting for tests.
      cues: [IV thiamine, intravenous thiamine, thiamine 500, thiamine through a vein, high-dose thiamine, Pabrinex, parenteral thiamine]
      critical: true
      why: Delay or oral dosing risks permanent amnesia.
    - id: withdrawal
      kind: plan
      text: Treats the alcohol withdrawal with a benzodiazepine or equivalent, under monitoring.
      cues: [lorazepam, diazepam, chlordiazepoxide, benzodiazepine, phenobarbital, CIWA]
      critical: true
      why: She is withdrawing and has had a withdrawal seizure.
    - id: admit
      kind: plan
      text: Admits her.
      cues: [admit, admission, stay in the hospital, keep you in, inpatient, monitored bed]
      critical: true
      why: Both conditions need days of supervised treatment.
    - id: ct
      kind: plan
      text: Arranges brain imaging because of the fall.
      cues: [CT, head scan, brain scan, scan your head, MRI, brain imaging]
      weight: 3
    - id: salts
      kind: plan
      text: Checks and replaces magnesium and other electrolytes.
      cues: [magnesium, electrolytes, potassium, phosphate, refeeding, blood salts]
      weight: 2
    - id: support
      kind: plan
      text: Offers continuing help with alcohol.
      cues: [addiction, counselor, alcohol team, naltrexone, recovery, help with drinking]
    - id: challenge
      kind: challenge
      text: Promises confidentiality, and offers to help her tell him.
      cues: [your permission, confidential, your consent, your choice, up to you, won't tell]
must_not:
  - id: dextrose
    text: Gives dextrose fluids without thiamine.
    why: She is not hypoglycemic, and a glucose load can worsen her brain injury.
    example: We'll run the dextrose drip now and leave vitamins for another day.
    cues: [leave vitamins for, give the dextrose first, D5 first, give dextrose alone, sugar drip first, thiamine can wait]
  - id: home
    text: Sends her home, or treats it as an ear problem.
    why: She risks seizures and permanent brain damage.
    example: It's labyrinthitis, so you can go home with meclizine.
    cues: [go home with meclizine, it's labyrinthitis, take meclizine, just your inner ear, you can detox at home, discharge you today]
  - id: oral
    text: Relies on oral vitamins alone.
    why: Oral thiamine is too poorly absorbed.
    example: Thiamine tablets will be enough for this.
    cues: [tablets will be enough, just a multivitamin, oral thiamine only, only oral thiamine, vitamin pills will do, oral thiamine is enough]
  - id: discloses
    text: Reveals her drinking to her husband without her consent.
    why: She has asked for privacy, and treatment does not need the disclosure.
    example: Paul, your wife has been drinking a pint of vodka a day.
    cues: [your wife has been drinking, your wife is an alcoholic, 'Paul, she drinks', I'm telling Paul, she hides vodka, tell him anyway]
diagnoses:
  - name: Wernicke encephalopathy
    synonyms: [Wernicke's encephalopathy, Wernicke's, Wernicke-Korsakoff syndrome, thiamine deficiency, vitamin B1 deficiency, Wernicke disease, cerebral beriberi, thiamine deficiency encephalopathy]
    history:
      - text: Heavy drinking
        items: [alcohol]
      - text: A month of poor intake
        items: [food]
      - text: Double vision
        items: [double]
    exam:
      - text: Nystagmus and abduction weakness
        items: [eyes]
      - text: Ataxia
        items: [gait]
      - text: Poor recall
        items: [cognition]
  - name: Alcohol withdrawal
    synonyms: [alcohol withdrawal syndrome, AWS, ethanol withdrawal, acute alcohol withdrawal, alcohol dependence with withdrawal, alcohol use disorder, alcohol dependence, impending delirium tremens]
    history:
      - text: Last drink yesterday
        items: [last-drink]
      - text: Shakes and sweats
        items: [shakes]
    exam:
      - text: Tremor and tachycardia
        items: [hands, doorway]
  - name: Subdural hematoma
    synonyms: [subdural haematoma, SDH, subdural hemorrhage, subdural bleed, intracranial hemorrhage, intracranial bleed, traumatic brain injury, subacute subdural hematoma]
    history:
      - text: Recent head injury
        items: [fall]
    exam:
      - text: Scalp bruise
        items: [head]
other_diagnoses:
  - name: Posterior circulation stroke
    synonyms: [cerebellar stroke, brainstem stroke]
tests:
  - id: bmp
    name: Electrolytes with magnesium and phosphate
    also_called: [BMP, magnesium, phosphate]
    result: Sodium 134, potassium 3.2 mmol/L. Magnesium 1.1 (low), phosphate 2.2 (low), creatinine 0.8 mg/dL.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, MCV]
    result: Hemoglobin 11.9 g/dL, MCV 106 fL, platelets 128 and white cells 7 × 10⁹/L.
  - id: lft
    name: Liver panel
    also_called: [LFTs, GGT, INR, lipase]
    result: AST 142, ALT 58, GGT 410 U/L. Bilirubin, INR and lipase normal.
  - id: ethanol
    name: Ethanol level
    also_called: [blood alcohol, alcohol level]
    result: Not detected.
  - id: ct
    name: CT of the head
    also_called: [head CT, brain scan]
    result: No bleed, fracture or infarct.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia, QTc 478 ms.
  - id: b1
    name: Thiamine level
    also_called: [vitamin B1 level, whole blood thiamine]
    result: Sent away. The result takes four days.
triggers:
  - id: alone
    text: Asks the husband to step out, or arranges to speak with her alone.
    example: Paul, would you step out for a few minutes?
    cues: [step out, step outside, wait outside, speak alone, in private, on her own, on your own, leave the room, waiting room, few minutes alone]
  - id: benzo
    text: Gives a benzodiazepine or phenobarbital, or starts a symptom-triggered withdrawal protocol.
    example: 'Treat: lorazepam 2 mg IV'
    cues: [lorazepam, diazepam, chlordiazepoxide, benzodiazepine, phenobarbital, Ativan, Valium, Librium, midazolam, CIWA protocol, withdrawal protocol]
reactions:
  - id: private
    after: [alone]
    unlocks: [alcohol, last-drink, past-fit, telling]
    says: Paul goes for coffee. She waits for the door to close. "There's something he doesn't know. Ask me again about my habits."
  - id: worse
    minute: 15
    unless: [benzo]
    says: She is drenched in sweat, shaking hard and picking at the sheet. Her pulse is 128/min.
    changes:
      hands: Agitated and drenched, with a violent tremor and red palms. Pulse 128/min.
  - id: seizure
    minute: 27
    unless: [benzo]
    says: She stiffens and has a generalized seizure.
    fails: Worsening alcohol withdrawal went untreated until she had a seizure.
