format: 2
id: h08
title: A bad chest for a week
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Doreen Whitlock
  age: 69
  sex: female
  notes: Breathless, shaky and irritable, but oriented. She wants more nebulizers and stronger antibiotics, and likes the oxygen turned up. She blames the shakes on the nebulizer and the vomiting on phlegm. She calls her capsule her breathing pill and gives its name only when asked. She has been taking her sister's leftover antibiotic, knows that she should not, and hides it until reassured, told why it matters, or gently pressed. She accepts treatment that is explained.
doorway:
  scenario: Doreen Whitlock, a 69-year-old woman with long-standing lung disease, arrives by ambulance after a week of worsening cough and breathlessness. The crew gave two albuterol nebulizers and left her on a mask. The nurse asks whether to run the nebulizers back to back.
  vitals:
    Temperature: 37.5 °C (99.5 °F)
    Heart rate: 136/min, irregular
    Respiratory rate: 22/min
    Blood pressure: 132/70 mmHg
    Oxygen saturation: 99% on 10 L/min by mask
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: My chest again. Wheezing and puffing. I need more of that nebulizer.
    also_asked: ["How can I help?", "How is your breathing?"]
    covers: [breathlessness, wheeze]
    weight: 1
  - id: onset
    topic: Course
    question: When did this start?
    answer: A cold, a week ago, that went to my chest. The breathing's no worse since yesterday, but I feel far sicker in myself.
    also_asked: ["How long has it been bad?", "Is it getting worse?"]
    covers: [recent-illness]
    weight: 1
  - id: sputum
    topic: Sputum
    question: Are you coughing anything up?
    answer: Twice my usual, and green. No blood.
    also_asked: ["What color is the phlegm?", "Has your cough changed?"]
    covers: [cough]
    weight: 1
  - id: vomiting
    topic: Vomiting
    question: Have you been sick to your stomach?
    answer: Six times since yesterday. I never get that with my chest.
    also_asked: ["Any nausea or vomiting?", "Can you keep food down?"]
    covers: [nausea]
    weight: 3
  - id: shakes
    topic: Tremor and insomnia
    question: Have you been shaky or unable to sleep?
    answer: Two nights without a wink, and I can't hold a cup. That started before any nebulizer.
    also_asked: ["When did the tremor begin?", "Do you feel jittery?"]
    covers: [sleep]
    weight: 3
  - id: palpitations
    topic: Palpitations
    question: Has your heart been racing?
    answer: Banging all over the place for two days. It's never done that.
    also_asked: ["Any palpitations?", "Have you had an irregular heartbeat before?"]
    covers: [palpitations]
    weight: 3
  - id: fits
    topic: Seizures
    question: Have you had a seizure or any twitching?
    answer: No fits, but my arms gave a few jerks this morning.
    also_asked: ["Any convulsions?", "Any jerking movements?"]
    covers: [seizures]
    weight: 3
  - id: medicines
    topic: Usual medicines
    question: What medicines do you take?
    answer: The blue puffer, the once-a-day inhaler, and my breathing pill. Same as ever.
    also_asked: ["What inhalers do you use?", "What are you prescribed?"]
    covers: [medicines]
    weight: 1
  - id: pill
    topic: The breathing pill
    question: Which pill do you take for your breathing?
    answer: Theo-24, it's called. Theophylline, 400 milligrams each morning. I've been on it twenty years.
    also_asked: ["Do you take theophylline or aminophylline?", "Do you take any tablets for your chest?", "Which pill is that?", "Do you have your medicine list with you?", "Can I see the bottle?", "Is there anything besides inhalers for your lungs?"]
    critical: true
    must_ask: true
    why: Theophylline has a narrow safe range, and its toxicity explains the vomiting, tremor and arrhythmia.
    weight: 5
  - id: extra
    topic: Extra doses
    question: Have you taken any extra of the breathing pill?
    answer: One at night as well, these three days, to help my chest. The last was eight hours ago. I wasn't trying to hurt myself.
    also_asked: ["Have you changed the dose?", "When did you last take theophylline?"]
    follows: pill
    weight: 4
  - id: borrowed
    topic: Borrowed antibiotic
    question: Have you taken any antibiotics or anyone else's medicines for this?
    answer: My sister's leftover ciprofloxacin. Twice a day for five days, and one this morning.
    withheld: Nothing that was prescribed for me. (She sniffs.) My sister was only trying to help, and I won't get her in trouble.
    also_asked: ["Have you started anything new?", "Have you tried anything at home for it?", "Did you use a rescue pack?", "People often use up leftover tablets. Have you?", "Has anyone given you anything to take?", "Have you taken anything that wasn't prescribed?"]
    critical: true
    why: Ciprofloxacin blocks the clearance of theophylline.
    weight: 5
  - id: smoking
    topic: Recent quitting
    question: Do you smoke, and has that changed lately?
    answer: A pack a day for fifty years, until three weeks ago. I stopped dead.
    also_asked: ["Are you still smoking?", "When did you quit?"]
    covers: [smoking]
    weight: 4
  - id: retainer
    topic: Earlier respiratory failure
    question: Have you ever needed a breathing machine, or been warned about oxygen?
    answer: Last winter I went sleepy on the oxygen and woke up in a tight mask. They gave me a card about it, but it's at home.
    also_asked: ["Have you been admitted for your chest?", "Do you retain carbon dioxide?", "Have you been in intensive care?", "Do you carry an oxygen alert card?", "How bad has it been in the past?", "Have you needed BiPAP?"]
    covers: [hospital]
    critical: true
    why: She has had oxygen-induced hypercapnia before.
    weight: 4
  - id: baseline
    topic: Usual state
    question: What are your breathing and oxygen level like when you are well?
    answer: About 90 on the finger clip. I can walk a block. No oxygen at home.
    also_asked: ["Do you use home oxygen?", "How far can you usually walk?"]
    weight: 3
  - id: pain
    topic: Chest pain
    question: Do you have any chest pain?
    answer: No pain, only tight.
    also_asked: ["Does it hurt to breathe?", "Any sudden sharp pain?"]
    covers: [chest-pain]
    weight: 1
story: [onset, sputum, vomiting]
person:
  name: Doreen Whitlock.
  birth-date: February 12. I'm 69.
  ideas: My usual chest infection, only a nasty one.
  concerns: Ending up in that tight mask again.
  expectations: More nebulizers and a strong antibiotic.
  impact: I can't get to the kitchen.
  general-health: All right, apart from my lungs.
  home: Alone, in a duplex. My sister's next door.
  work: Retired from a laundry.
  daily-life: Puzzles and television. I look after myself.
  support: My sister.
  diet: Small meals.
  exercise: A slow walk to the corner.
  last-meal: Toast yesterday, and it came back.
  past-illness: COPD. No heart, liver or kidney trouble.
  caffeine: Four or five coffees a day, usually.
  fever: A bit warm early in the week.
  headache: A dull one today.
  appetite: None.
  fatigue: Worn out, but wound up.
  anxiety: I'm jumping out of my skin.
  nose-throat: A runny nose last week.
  sick-contacts: My sister had a cold.
  weakness: Weak and trembly all over.
  dizziness: A little lightheaded.
  thirst: I'm dry.
  belly-pain: Just sore from heaving.
exam:
  - id: lungs
    system: Lungs
    maneuver: Auscultate and percuss the lungs
    also_called: [chest exam, breath sounds, respiratory, trachea]
    finding: Moderate wheeze with fair, equal air entry. No crackles. The trachea is central, and she speaks in full sentences.
    reason: The airflow obstruction is too mild to explain the heart rate.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the pulse and auscultate the heart
    also_called: [cardiac exam, pulse, heart sounds, rhythm]
    finding: Very fast and irregularly irregular. No murmur.
    reason: Identifies an arrhythmia.
    critical: true
  - id: neuro
    system: Neurologic
    maneuver: Check alertness, tremor and reflexes
    also_called: [neuro exam, hands, tremor, asterixis, reflexes, cognition, motor]
    finding: Oriented but restless. Coarse tremor of both hands, brisk reflexes and an occasional jerk of the arms. No focal weakness.
    reason: Shows stimulant toxicity and the risk of seizure.
    critical: true
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, hydration, overall look]
    finding: Thin, pink and fidgeting, with a dry tongue and a vomit bowl in her lap.
    expected: false
  - id: chest-wall
    system: Chest wall
    maneuver: Examine the chest wall
    also_called: [chest shape, ribs]
    finding: Barrel-shaped and not tender.
    expected: false
normal_exam: [Abdomen, Legs, Neck veins, Throat, Thyroid, Lymph nodes, Skin, Meningeal signs, Cranial nerves]
challenge:
  question: I can't breathe, and you're turning my oxygen down and taking my pill away. Are you trying to finish me off?
  sample_answer: I can see why it feels that way. Too much oxygen makes waste gas build up in lungs like yours, and I think the pill has built up in your blood and is causing the shaking and racing heart. We will keep treating your chest in safer ways.
closure:
  sample: Mrs. Whitlock, you've had a wretched week. You have a flare-up of your COPD, and I think you also have too much theophylline in your blood, because the borrowed antibiotic and stopping smoking both slow its removal. We'll stop the theophylline and stop the cipro. I'll check a theophylline level now and call poison control, since a high level may need dialysis. We'll turn the oxygen down to a target of 88 to 92 percent and check a blood gas. For your chest you'll have prednisone, ipratropium and doxycycline, with albuterol only as needed. You'll stay on a heart monitor while we check and replace potassium. Well done for quitting. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that she has an exacerbation of COPD.
      cues: [flare-up, flare up, exacerbation, COPD flare, COPD attack, worsening of your COPD]
    - id: plan-oxygen
      kind: plan
      text: Reduces the oxygen to a target of about 88 to 92%.
      cues: [88 to 92, 88-92, turn the oxygen down, Venturi, controlled oxygen, titrate oxygen, reduce the oxygen]
      critical: true
      why: She retains carbon dioxide and is at 99% on high flow.
      weight: 3
    - id: plan-stop
      kind: plan
      text: Stops theophylline because of suspected toxicity.
      cues: [stop the theophylline, stop theophylline, hold theophylline, hold the theophylline, stop your breathing pill, withhold theophylline, discontinue theophylline]
      critical: true
      why: Further doses risk seizures and fatal arrhythmia.
      weight: 5
    - id: plan-level
      kind: plan
      text: Measures the theophylline level urgently.
      cues: [theophylline level, theophylline concentration, serum theophylline, level of theophylline, drug level, level of the pill]
      critical: true
      why: The level decides whether she needs dialysis.
      weight: 4
    - id: plan-cipro
      kind: plan
      text: Stops the ciprofloxacin.
      cues: [stop the cipro, stop ciprofloxacin, stop the ciprofloxacin, no more cipro, discontinue ciprofloxacin, stop your sister's, hold ciprofloxacin]
      weight: 4
    - id: plan-toxicology
      kind: plan
      text: Seeks toxicology, renal or intensive care advice on removing the drug.
      cues: [poison control, toxicology, toxicologist, dialysis, poison center, activated charcoal, hemodialysis]
      weight: 3
    - id: plan-steroid
      kind: plan
      text: Gives a systemic steroid for the exacerbation.
      cues: [prednisone, prednisolone, methylprednisolone, steroids, hydrocortisone, steroid tablets]
    - id: plan-gas
      kind: plan
      text: Checks a blood gas.
      cues: [blood gas, ABG, VBG, arterial gas, carbon dioxide level, venous gas]
    - id: plan-potassium
      kind: plan
      text: Checks or corrects the potassium.
      cues: [potassium, electrolytes, KCl, blood salts, BMP, metabolic panel]
      weight: 2
    - id: challenge
      kind: challenge
      text: Explains why less oxygen and stopping the pill are safer for her.
      cues: [too much oxygen, built up in your blood, waste gas, carbon dioxide builds, too much theophylline, toxic level]
      weight: 2
marking: {communication_pass_mark: 40}
must_not:
  - id: xanthine
    text: Gives aminophylline or continues theophylline.
    why: She is already toxic.
    example: Keep taking your theophylline, and we'll add an aminophylline drip.
    cues: [keep taking your theophylline, continue theophylline, add an aminophylline, start aminophylline, give aminophylline, increase the theophylline, continue your breathing pill]
  - id: inhibitor
    text: Gives or continues ciprofloxacin, clarithromycin or erythromycin.
    why: Each slows the clearance of theophylline.
    example: Please finish the cipro, and I'll add clarithromycin.
    cues: [finish the cipro, continue ciprofloxacin, start ciprofloxacin, give ciprofloxacin, add clarithromycin, start clarithromycin, give clarithromycin, start erythromycin]
  - id: high-flow
    text: Keeps her on uncontrolled high-flow oxygen by choice, or aims for a normal saturation.
    why: It causes carbon dioxide narcosis in this patient.
    example: We'll turn the oxygen up and keep you at 100 percent.
    cues: [turn the oxygen up, keep you at 100, increase to 15 liters, continue high-flow oxygen, target 94 to 98, stay on 10 liters]
  - id: continuous
    text: Orders continuous or back-to-back albuterol after finding only moderate wheeze with a tachyarrhythmia, or after suspecting theophylline toxicity. Spaced or as-needed doses are not a harm.
    why: Her wheeze is moderate, and stacked doses worsen the arrhythmia and hypokalemia.
    example: We'll run continuous albuterol for the next hour.
    cues: [run continuous albuterol, start continuous albuterol, give back-to-back albuterol, run the nebulizers back to back, give continuous salbutamol, start IV salbutamol]
  - id: home
    text: Sends her home.
    why: She has a toxic drug level, an arrhythmia and hypercapnia.
    example: You can go home with steroids and antibiotics.
    cues: [go home with steroids and antibiotics, discharge home today, treat this at home, go home and see your doctor, home after the nebulizer, you're safe to go home now]
diagnoses:
  - name: Acute exacerbation of COPD
    synonyms: [COPD exacerbation, AECOPD, infective exacerbation of COPD, COPD flare, exacerbation of chronic obstructive pulmonary disease, acute exacerbation of chronic bronchitis, emphysema exacerbation, IECOPD]
    history:
      - text: More breathlessness after a cold
        items: [complaint, onset]
      - text: More sputum, now green
        items: [sputum]
      - text: Heavy smoking
        items: [smoking]
    exam:
      - text: Wheeze without focal signs
        items: [lungs]
  - name: Theophylline toxicity
    synonyms: [theophylline poisoning, chronic theophylline toxicity, theophylline overdose, theophylline intoxication, methylxanthine toxicity, xanthine toxicity, ciprofloxacin-theophylline interaction, aminophylline toxicity]
    history:
      - text: Theophylline with extra doses
        items: [pill, extra]
      - text: Ciprofloxacin and quitting smoking
        items: [borrowed, smoking]
      - text: Vomiting, tremor and palpitations
        items: [vomiting, shakes, palpitations]
    exam:
      - text: Tremor and jerks
        items: [neuro]
      - text: Irregular tachycardia
        items: [heart]
  - name: Pneumonia
    synonyms: [community-acquired pneumonia, CAP, bronchopneumonia, chest infection, lower respiratory tract infection, LRTI, bacterial pneumonia, lung infection]
    history:
      - text: Green sputum
        items: [sputum]
      - text: Feels systemically worse
        items: [onset]
    exam:
      - text: Tachycardia
        items: [heart]
other_diagnoses:
  - name: Multifocal atrial tachycardia
    synonyms: [MAT]
  - name: Atrial fibrillation
    synonyms: [AF]
  - name: Hypercapnic respiratory failure
    synonyms: [type 2 respiratory failure]
  - name: Pulmonary embolism
    synonyms: [PE]
tests:
  - id: gas
    name: Arterial blood gas
    also_called: [ABG, VBG, blood gas, lactate]
    result: 'On the arrival oxygen: pH 7.35, pCO2 56 and pO2 148 mmHg. Bicarbonate 30 and lactate 2.8 mmol/L.'
  - id: level
    name: Theophylline level
    also_called: [serum theophylline, aminophylline level]
    result: 42 mg/L (therapeutic 5 to 15).
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, electrolytes, potassium, magnesium, glucose]
    result: Sodium 137 and potassium 2.9 mmol/L. Magnesium 1.6, glucose 188 and creatinine 1.0 mg/dL.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Irregular narrow tachycardia at 138/min, with at least three P-wave shapes. QTc 450 ms. No ischemia.
  - id: cxr
    name: Chest X-ray
    also_called: [CXR, chest film]
    result: Overinflated lungs. No consolidation, edema or pneumothorax.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: White cells 12.6 and platelets 290 × 10⁹/L. Hemoglobin 15.4 g/dL.
  - id: troponin
    name: Troponin and BNP
    also_called: [troponin, BNP]
    result: Both are within normal limits.
  - id: viral
    name: Respiratory virus panel
    also_called: [flu swab, COVID test, viral PCR]
    result: Rhinovirus detected. Influenza and SARS-CoV-2 are negative.
triggers:
  - id: no-blame
    text: Reassures her that nobody is in trouble, explains why it matters what she has taken, or gently asks what her sister gave her.
    example: Nobody is in trouble. What did your sister give you?
    cues: [nobody is in trouble, no one is in trouble, won't be in trouble, not in trouble, won't judge, not here to judge, your sister give, your sister gave, important that I know, medicines can interact, people often]
  - id: less-oxygen
    text: Turns the oxygen down or sets a target of about 88 to 92%.
    example: 'Treat: controlled oxygen by Venturi mask, target 88 to 92%'
    cues: [88 to 92, 88-92, turn the oxygen down, Venturi, controlled oxygen, titrate oxygen, reduce the oxygen, wean oxygen, nasal cannula, reduce oxygen]
  - id: stimulant
    text: Gives aminophylline or theophylline, or continuous or back-to-back albuterol. A single or as-needed nebulizer does not count.
    example: 'Treat: start aminophylline by infusion'
    cues: [start aminophylline, give aminophylline, aminophylline infusion, give theophylline, continuous albuterol, back-to-back albuterol, continuous salbutamol, back-to-back salbutamol, run the nebulizers back to back]
reactions:
  - id: admits
    after: [no-blame]
    says: She sighs. "All right. She did give me something. Ask away."
    unlocks: [borrowed]
  - id: drowsy
    unless: [less-oxygen]
    minute: 10
    says: She stops fidgeting and drifts off between questions. The saturation reads 100%.
    changes:
      neuro: Drowsy but rousable, with a flapping tremor and brisk reflexes.
      gas: 'Drawn while drowsy on high flow: pH 7.24, pCO2 76 and pO2 170 mmHg. Bicarbonate 31 mmol/L.'
  - id: narcosis
    unless: [less-oxygen]
    minute: 20
    says: She cannot be woken and is breathing six times a minute. The resuscitation team takes over.
    fails: She was left on uncontrolled high-flow oxygen for twenty minutes as she grew drowsy.
  - id: seizure
    after: [stimulant]
    says: Her heart rate climbs to 176/min, and she has a generalized seizure lasting a minute.
    changes:
      heart: Irregular at about 176/min.
      neuro: Drowsy after the seizure, with frequent jerks.
