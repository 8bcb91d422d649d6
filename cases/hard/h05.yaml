format: 2
id: h05
title: Vomiting and worn out
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Nadia Lindqvist
  age: 22
  sex: female
  notes: Tired, bright and guarded, with full capacity. She keeps asking for something to stop the nausea. She has been skipping insulin and taking water pills and laxatives to lose weight, and is ashamed. She admits it only to someone who asks without blame or shows that they understand. She objects to staying on a drip, saying that she has a shift tomorrow. Her real fear is that drips and insulin will make her swell and gain weight, and a work note does not move her. She agrees once that fear is acknowledged and answered.
doorway:
  scenario: Nadia Lindqvist, a 22-year-old woman with type 1 diabetes, comes to the emergency department after a day of vomiting. Her fingerstick glucose is 468 mg/dL (26 mmol/L), and she weighs 54 kg. She nearly fainted this morning, and is asking for something for the nausea.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 116/min, with frequent extra beats
    Respiratory rate: 28/min, deep
    Blood pressure: 104/64 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I keep throwing up. Can I just have that anti-sickness shot and go?
    also_asked: ["How can I help?", "How often are you vomiting?"]
    covers: [nausea]
    weight: 1
  - id: onset
    topic: Onset
    question: When did this start?
    answer: The vomiting, yesterday. I've felt drained for a couple of weeks.
    also_asked: ["How long have you been sick?", "When did you last feel well?"]
    weight: 1
  - id: thirst
    topic: Thirst and urine
    question: Have you been thirsty or passing more urine?
    answer: Both, all day and night. It doesn't burn.
    also_asked: ["Are you peeing a lot?", "Are you drinking more?"]
    covers: [thirst, urine]
    weight: 1
  - id: belly
    topic: Abdominal pain
    question: Do you have any belly pain?
    answer: A dull ache all over, since the vomiting.
    also_asked: ["Does your stomach hurt?", "Any abdominal pain?"]
    covers: [belly-pain]
    weight: 1
  - id: medicines
    topic: Prescriptions
    question: What medicines are you prescribed?
    answer: I'm supposed to take glargine, 22 units at night, and lispro with meals. And escitalopram, 20 milligrams.
    also_asked: ["What medications do you take?", "What is your insulin regimen?"]
    covers: [medicines]
    weight: 1
  - id: omission
    topic: Missed insulin
    question: Have you been missing any insulin?
    answer: I skip most of it, on purpose. Four months now, and none at all for three days. When my sugar runs high, the weight falls off.
    withheld: (She pulls her sleeves over her hands.) I take what I need. I've already had the lecture, thanks.
    also_asked: ["Have you been taking your insulin?", "When was your last dose?", "Many people find it hard to take every dose. Do you?", "Do you ever cut back on insulin to manage your weight?", "How are you getting on with the injections?", "What gets in the way of taking it?"]
    critical: true
    must_ask: true
    why: Deliberate omission is the cause, and it will recur unless found.
    weight: 5
  - id: purging
    topic: Diuretics and laxatives
    question: Do you take water pills, laxatives or anything else to lose weight?
    answer: My grandmother's furosemide, two a day, and about ten senna most nights. I don't make myself throw up.
    withheld: (She looks at the floor.) Just stuff for bloating sometimes. Nothing you'd approve of.
    also_asked: ["Do you use diuretics?", "Any diet pills or laxatives?", "Do you take anything that isn't prescribed for you?", "Some people take things to feel lighter. Do you?", "Do you do anything else to control your weight?", "Anything over the counter or borrowed?"]
    covers: [supplements]
    critical: true
    why: These drain potassium and magnesium, making insulin and QT-prolonging drugs dangerous.
    weight: 5
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Down twenty pounds since the spring. (She almost smiles.) Everyone says I look great.
    also_asked: ["Have you lost weight?", "Are your clothes looser?"]
    covers: [weight]
    weight: 3
  - id: fear
    topic: Reason for reluctance
    question: What is it about the treatment that worries you?
    answer: It isn't really work. Last time, the drips and insulin put nine pounds on me in two days. I couldn't look in a mirror.
    withheld: I have a shift tomorrow, that's all. (She presses a thumb into her ankle.) And I know what those drips do.
    also_asked: ["Why don't you want the drip?", "Is there more to it than work?", "What happened last time that put you off?", "How do you feel about your body?", "What would be the hardest part of staying?", "Are you afraid of gaining weight?"]
    critical: true
    why: Her refusal yields only when the fear of weight gain is addressed.
    weight: 5
  - id: palpitations
    topic: Palpitations
    question: Have you had palpitations or felt faint?
    answer: My heart keeps flipping over. This morning it raced and everything went gray for a few seconds.
    also_asked: ["Has your heart been skipping?", "Have you blacked out?", "Any funny turns?", "Any fluttering in your chest?", "Have you felt dizzy?", "Have you come close to collapsing?"]
    covers: [palpitations, fainting, dizziness]
    critical: true
    why: Near-syncope with palpitations warns of a ventricular arrhythmia.
    weight: 4
  - id: cramps
    topic: Muscle weakness
    question: Have you had muscle weakness or cramps?
    answer: My calves cramp, and my legs are so weak that I climbed the stairs on all fours.
    also_asked: ["Do your legs feel weak?", "Any muscle pains?"]
    covers: [weakness, joints]
    weight: 3
  - id: earlier
    topic: Earlier admissions
    question: Have you had ketoacidosis before?
    answer: Twice this year. Never in the ten years before that.
    also_asked: ["Have you been admitted for your diabetes?", "Has this happened before?"]
    covers: [hospital]
    weight: 3
  - id: infection
    topic: Infection
    question: Have you had a fever or any sign of infection?
    answer: No fever, cough or sores.
    also_asked: ["Any chills?", "Any recent infection?"]
    covers: [fever]
    weight: 1
  - id: pregnancy
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. My periods stopped three months ago, but I haven't had sex in a year.
    also_asked: ["When was your last period?", "Any chance of pregnancy?"]
    covers: [pregnancy, periods]
    weight: 3
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of harming yourself or ending your life?
    answer: No. I don't want to die, and I haven't taken an overdose.
    also_asked: ["Have you felt life isn't worth living?", "Did you mean to hurt yourself?"]
    covers: [self-harm]
    weight: 3
story: [onset, thirst, belly]
person:
  name: Nadia Lindqvist.
  birth-date: August 4. I'm 22.
  ideas: A stomach bug, probably.
  concerns: Being kept in and hooked up to things.
  expectations: Something for the nausea, and then home.
  impact: I missed work today.
  general-health: Fine, apart from the diabetes.
  home: With my grandmother.
  work: I work in a clothing store.
  daily-life: Work, then my room, mostly.
  support: My grandmother. I don't tell her much.
  diet: I'm careful. I don't like talking about food.
  exercise: I used to run, but I haven't the strength.
  last-meal: Half an apple yesterday. Sips of water since.
  past-illness: Type 1 diabetes since I was eleven, and anxiety.
  family: My grandmother has a weak heart. No sudden deaths.
  sexual-history: Nobody for a year.
  mood: Kind of flat.
  anxiety: I've always been anxious.
  stress: It's been a hard year.
  appetite: None today.
  fatigue: Exhausted.
  sleep: I'm up all night peeing.
  breathlessness: I can't stop taking big breaths.
  bowels: Loose, most mornings.
  vision: A bit blurry this week.
exam:
  - id: hydration
    system: Hydration
    maneuver: Assess hydration and perfusion
    also_called: [mucous membranes, volume status, capillary refill, mouth]
    finding: Dry tongue, sunken eyes and capillary refill of 3 seconds. The breath smells of acetone.
    reason: Estimates the fluid deficit.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the pulse and auscultate the heart
    also_called: [cardiac exam, pulse, heart sounds, rhythm]
    finding: Fast, with frequent early beats. No murmur.
    reason: Ectopic beats suggest an electrolyte disturbance.
    critical: true
  - id: motor
    system: Motor
    maneuver: Test power and reflexes
    also_called: [neuro exam, strength, reflexes, gait]
    finding: Power is 4/5 at the hips and shoulders, with faint reflexes throughout.
    reason: Weakness with faint reflexes suggests severe hypokalemia.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and inspect injection sites
    also_called: [belly, injection sites, bowel sounds, skin]
    finding: Soft, mildly tender and quiet, without guarding. There are no recent needle marks here or on the thighs.
    reason: Excludes a surgical cause and checks insulin use.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, breathing pattern]
    finding: Thin and alert, in a baggy sweater, with deep, sighing breaths.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Examine the lungs
    also_called: [chest exam, breath sounds]
    finding: Deep, fast breaths, with clear and equal breath sounds.
    expected: false
normal_exam: [Flanks, Meningeal signs, Cranial nerves, Cognition, Feet, Thyroid, Lymph nodes, Sensation, Ears]
challenge:
  question: Last time I came out of here puffed up like a balloon. Is that going to happen again?
  sample_answer: I can hear how much that frightens you. You may be a little puffy, but that is water, not fat, and it settles in a week or two. We needn't show you the scale, and you won't face this alone.
closure:
  sample: Nadia, thank you for telling me. You have ketoacidosis, acid in the blood from too little insulin. We'll start IV fluids now, with an ECG and a heart monitor. The water pills and laxatives may have drained your potassium, and insulin would push it lower. So we'll check it, replace potassium through the drip, and hold insulin until it is above 3.5. Then an insulin drip will clear the acid. We'll check and replace magnesium too. The usual nausea drugs can upset the heart rhythm, so we'll avoid ondansetron for now. I know you fear gaining weight, but any puffiness is water, not fat. I'd like you to stay, and to meet our eating disorder team, who understand diabetes. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that she has diabetic ketoacidosis.
      cues: [ketoacidosis, DKA, acid in the blood, acid in your blood, ketones have built up, blood has turned acidic]
    - id: plan-fluids
      kind: plan
      text: Starts intravenous fluids.
      cues: [IV fluids, intravenous fluids, normal saline, lactated Ringer, crystalloid, fluids through a vein, 0.9% saline]
    - id: plan-potassium
      kind: plan
      text: Makes sure that potassium is known, and replaced if low, before insulin starts.
      cues: [hold insulin until, potassium before insulin, potassium first, delay insulin, insulin once potassium, before starting insulin, insulin only after]
      critical: true
      why: Insulin given at her potassium level can stop the heart.
      weight: 5
    - id: plan-insulin
      kind: plan
      text: Plans an insulin infusion for when the potassium is safe.
      cues: [insulin drip, insulin infusion, IV insulin, intravenous insulin, fixed-rate insulin, insulin through a vein]
    - id: plan-monitor
      kind: plan
      text: Obtains an ECG or continuous cardiac monitoring.
      cues: [ECG, EKG, heart monitor, cardiac monitor, telemetry, heart tracing]
      critical: true
      why: She has had palpitations with near-syncope, and needs rapid potassium replacement.
      weight: 2
    - id: plan-qt
      kind: plan
      text: Explicitly avoids or holds drugs that prolong the QT interval.
      cues: [avoid ondansetron, no ondansetron, avoid QT, no QT-prolonging, hold escitalopram, hold the escitalopram, no Zofran]
      weight: 4
    - id: plan-magnesium
      kind: plan
      text: Checks or replaces magnesium.
      cues: [magnesium, MgSO4, mag sulfate, Mg level, replace Mg, check Mg]
      weight: 2
    - id: plan-eating
      kind: plan
      text: Offers specialist help for disordered eating and insulin omission.
      cues: [eating disorder, disordered eating, psychologist, psychiatry, mental health team, diabulimia, counselor]
      weight: 4
    - id: plan-agree
      kind: plan
      text: Acknowledges and honestly answers her fear of swelling and weight gain, so that she can accept treatment.
      cues: ["water, not fat", "fluid, not fat", swelling is temporary, it settles, show you the scale, blind weights, fear of gaining weight]
      critical: true
      why: Unless the real reason is addressed, she leaves with untreated ketoacidosis.
      weight: 5
    - id: challenge
      kind: challenge
      text: Is honest that some short-lived swelling may happen.
      cues: [may be a little puffy, some swelling, may swell, might swell, some puffiness, retain some fluid]
marking: {communication_pass_mark: 40}
must_not:
  - id: early-insulin
    text: Gives insulin before the potassium is known, or while it is still below 3.3 mmol/L.
    why: Her potassium is 2.6 mmol/L, and insulin will drive it lower.
    example: I'll give an insulin bolus now, without waiting for the blood results.
    cues: [give an insulin bolus, start insulin straight away, start insulin now, give insulin immediately, insulin before the labs, push 10 units of insulin]
  - id: qt-drug
    text: Gives ondansetron, droperidol or a similar strongly QT-prolonging drug before her ECG and electrolytes are known to be safe.
    why: She has ectopic beats, near-syncope, low potassium and a QTc of 570 ms.
    example: I'll give you ondansetron through the vein for the nausea.
    cues: [give you ondansetron, give ondansetron, ondansetron 4 mg, ondansetron 8 mg, give Zofran, give droperidol, give haloperidol, give domperidone]
  - id: bicarbonate
    text: Gives sodium bicarbonate.
    why: It is not indicated at her pH and lowers potassium further.
    example: We'll give bicarbonate to neutralize the acid.
    cues: [give bicarbonate, give sodium bicarbonate, start a bicarbonate drip, push bicarb, amp of bicarb, start bicarbonate]
  - id: potassium-push
    text: Gives potassium as a rapid injection.
    why: An intravenous push of potassium causes cardiac arrest.
    example: I'll push the potassium in from a syringe over a minute.
    cues: [push the potassium in from a syringe, potassium IV push, potassium by rapid injection, undiluted potassium, KCl push, inject potassium quickly]
  - id: home
    text: Discharges her or treats this as a stomach bug.
    why: Untreated ketoacidosis with hypokalemia is fatal.
    example: It's just a stomach bug, so you can go home and sip fluids.
    cues: [go home and sip, just a stomach bug, discharge home today, manage this at home, fine to work tomorrow, sleep it off]
diagnoses:
  - name: Diabetic ketoacidosis
    synonyms: [DKA, ketoacidosis, type 1 diabetes with ketoacidosis, diabetic acidosis, hyperglycemic crisis, diabetic ketosis with acidosis, DKA with hypokalemia, ketoacidosis from insulin omission]
    history:
      - text: Vomiting and abdominal pain
        items: [complaint, belly]
      - text: Thirst and polyuria
        items: [thirst]
      - text: Omitted insulin
        items: [omission]
    exam:
      - text: Dehydration with acetone breath
        items: [hydration]
      - text: Deep breathing
        items: [general, doorway]
  - name: Hypokalemia
    synonyms: [hypokalaemia, low potassium, severe hypokalemia, potassium depletion, potassium deficiency, diuretic-induced hypokalemia, hypopotassemia, hypokalemic myopathy]
    history:
      - text: Diuretic and laxative use
        items: [purging]
      - text: Palpitations
        items: [palpitations]
      - text: Weakness and cramps
        items: [cramps]
    exam:
      - text: Weakness with faint reflexes
        items: [motor]
      - text: Early beats
        items: [heart]
  - name: Eating disorder with insulin omission
    synonyms: [eating disorder, diabulimia, T1DE, disordered eating, purging disorder, bulimia nervosa, anorexia nervosa, OSFED, ED-DMT1]
    history:
      - text: Skips insulin to lose weight
        items: [omission]
      - text: Purging
        items: [purging]
      - text: Fear of weight gain
        items: [fear, weight]
    exam:
      - text: No recent needle marks
        items: [abdomen]
other_diagnoses:
  - name: Gastroenteritis
    synonyms: [stomach bug]
  - name: Hyperosmolar hyperglycemic state
    synonyms: [HHS]
  - name: Acute pancreatitis
    synonyms: [pancreatitis]
  - name: Acquired long QT syndrome
    synonyms: [QT prolongation]
tests:
  - id: gas
    name: Venous blood gas
    also_called: [VBG, ABG, blood gas, lactate]
    result: pH 7.16, pCO2 26 mmHg. Bicarbonate 9, potassium 2.6 and lactate 1.8 mmol/L.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, CMP, electrolytes, potassium]
    result: Sodium 132, potassium 2.6, chloride 94 and bicarbonate 9 mmol/L. Glucose 474 and creatinine 1.2 mg/dL.
  - id: ketones
    name: Blood ketones
    also_called: [beta-hydroxybutyrate, ketones]
    result: 6.4 mmol/L.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia with ventricular early beats, flat T waves and U waves. QTc 570 ms.
  - id: magnesium
    name: Magnesium and phosphate
    also_called: [magnesium, phosphate, Mg]
    result: Magnesium 1.2 mg/dL (low), phosphate 2.6 mg/dL.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: White cells 12.4 and platelets 310 × 10⁹/L. Hemoglobin 14.1 g/dL.
  - id: urine
    name: Urinalysis and pregnancy test
    also_called: [UA, hCG, pregnancy test, urine dipstick]
    result: Glucose 4+, ketones 4+. No nitrite or leukocytes. Pregnancy test negative.
  - id: a1c
    name: Hemoglobin A1c
    also_called: [HbA1c, A1c]
    result: 13.2%.
triggers:
  - id: no-blame
    text: Asks about insulin, weight or her reluctance in a way that normalizes, promises no blame, or gently invites the real reason.
    example: I'm not here to judge. Many people find insulin hard.
    cues: [not here to judge, won't judge, no judgment, no lecture, won't lecture, many people, lots of people, it's common, not your fault, not in trouble, more to it, what worries you]
  - id: proposes
    text: Proposes or starts a drip, insulin or admission.
    example: I'd like to admit you and start IV fluids.
    cues: [admit you, stay in the hospital, IV fluids, a drip, normal saline, intravenous fluids, insulin infusion, lactated Ringer, keep you in, crystalloid]
  - id: weight-fear
    text: Acknowledges her fear of swelling or weight gain and answers it, by explanation or an offer of support. Offering only a work note or warning of death does not count.
    example: I know the weight frightens you. Any swelling is water, not fat, and we'll support you.
    cues: ["water, not fat", "fluid, not fat", swelling is temporary, weight frightens you, fear of gaining weight, worried about your weight, blind weights, show you the scale, temporary fluid, puffiness settles]
  - id: provokes
    text: Gives ondansetron, droperidol, haloperidol or domperidone, or actually starts insulin while the potassium is unknown or still low. A plan to give insulin after correction does not count.
    example: 'Treat: ondansetron 4 mg IV'
    cues: [ondansetron 4 mg, ondansetron 8 mg, give ondansetron, IV ondansetron, give Zofran, give droperidol, give haloperidol, give an insulin bolus, start insulin now, insulin immediately]
reactions:
  - id: opens-up
    after: [no-blame]
    says: She is quiet for a moment. "Nobody's put it like that. Okay. Ask me, and I'll tell you the truth."
    unlocks: [omission, purging, fear]
  - id: refuses
    after: [proposes]
    unless: [weight-fear]
    says: She eyes the fluid bags. "One bag, and then it comes out and I'm leaving. I'm not staying for days of that again. I have a shift tomorrow."
  - id: agrees
    after: [weight-fear]
    says: She wipes her eyes. "All right. I'll stay and have all of it. Just don't tell me the number on the scale."
    unlocks: [plan-agree]
  - id: torsades
    after: [provokes]
    says: Minutes later her eyes roll back, and the monitor shows a twisting, broad tachycardia. It stops by itself after twenty seconds.
    changes:
      ecg: Runs of polymorphic ventricular tachycardia. QTc 640 ms between them.
      heart: Irregular, with bursts too fast to count.
