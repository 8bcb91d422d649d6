format: 2
id: "44"
title: Sweats and hot flashes
specialty: Obstetrics and gynecology
setting: clinic
tags: [endocrine, rare, misleading]
patient:
  name: Yolanda Strand
  age: 50
  sex: female
  notes: >-
    A high school principal, efficient and well read, who has already picked out a brand of patch. She calls
    every attack a hot flash and assumes that all women's are like hers. She mentions the headache, the
    pounding and her color only when asked about each. She bristles if she feels brushed off.
doorway:
  scenario: Yolanda Strand, a 50-year-old woman, comes to the clinic with sweats and hot flashes, and asks for hormone therapy.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 92/min, regular
    Respiratory rate: 16/min
    Blood pressure: 154/94 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Examine her as needed; omit breast and pelvic examinations.
    - Respond to her request and explain your plan.
    - List three diagnoses in order, with evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What would you like to discuss today?
    answer: I'm fifty, I'm having hot flashes, and I'd like the estrogen patch. My friends say it gave them their lives back.
    also_asked: ["What brings you in?", "How can I help?"]
  - id: onset
    topic: Onset
    question: When did the hot flashes begin?
    answer: Seven months ago. The first one was in a budget meeting.
    also_asked: ["How long have you had the sweats?", "When was the onset of these episodes?"]
  - id: description
    topic: Sweating
    question: What is one of these episodes like?
    answer: It hits all at once, and I pour with sweat from head to foot. I keep a spare blouse at the office.
    also_asked: ["Talk me through a hot flash.", "How profuse is the sweating?", "What other symptoms come with the episodes?"]
  - id: frequency
    topic: Frequency
    follows: onset
    question: How often do the episodes come?
    answer: At first, twice a month. Now three or four a week, day or night.
    also_asked: ["How many do you get in a week?", "Are the attacks becoming more frequent?"]
  - id: length
    topic: Length
    follows: description
    question: How long does each episode last?
    answer: Twenty minutes to half an hour, and I'm limp afterward.
    also_asked: ["How many minutes until it passes?", "What is the duration of an attack?"]
    weight: 2
  - id: color
    topic: Color
    question: Does your face turn red or pale during an episode?
    answer: Pale, oddly. My secretary says I go the color of copy paper, and my hands are like ice.
    also_asked: ["What do people say you look like when it happens?", "Is there flushing or pallor?", "Has anyone remarked on how you look during one?", "Have you caught sight of yourself in a mirror when it happens?", "Do you go pink or white?", "Does your complexion change?"]
    critical: true
    why: Pallor in an attack suggests catecholamines; a menopausal flash reddens.
  - id: headache
    topic: Headache
    question: Do you get headaches with the episodes?
    answer: Every time, a hammering one all over my head. It leaves when the sweating does. Isn't that part of it?
    also_asked: ["Does your head hurt?", "Any associated headache?", "How does your head feel during one?", "Any throbbing in your temples?", "Do you get any pain when they come?", "Any pressure behind your eyes or in your skull?"]
    critical: true
    covers: [headache]
    must_ask: true
    why: Headache with sweating and palpitations is the classic triad of pheochromocytoma.
  - id: palpitations
    topic: Palpitations
    question: Does your heart pound during the episodes?
    answer: So hard that I can see my lanyard jump. Fast, but even.
    also_asked: ["Does your heart race?", "Any palpitations?", "Are you aware of your heartbeat when it happens?", "Any thumping or fluttering in your chest?", "What does your pulse do during one?", "Does it feel as though you've been running?"]
    critical: true
    covers: [palpitations]
    why: A pounding heart in each attack points to surges of adrenaline.
  - id: triggers
    topic: Triggers
    question: Does anything bring an episode on?
    answer: Bending and twisting in yoga has done it twice, and so did lifting a box of textbooks. Warm rooms and coffee don't.
    also_asked: ["What are you doing when they start?", "Any precipitating factors?"]
    weight: 3
  - id: pressure
    topic: Pressure in an attack
    question: Has your blood pressure been measured during an episode?
    answer: The school nurse got 212 over 118 once. An hour later it was 140-something, so we decided her cuff was broken.
    also_asked: ["Have you had any very high readings?", "Do you check your blood pressure?", "Has anyone put a cuff on you in the middle of one?", "Has a nurse ever checked you over while it was happening?", "Have you had any numbers that surprised you?", "Do you take readings at home?"]
    critical: true
    why: A severe surge during an attack is the strongest clue, and shows the danger.
  - id: anxiety
    topic: Anxiety
    question: Do you feel frightened during the episodes?
    answer: There's a wave of dread, but it comes after my body starts. I'm not a worrier, and I don't avoid anything.
    also_asked: ["Have you been anxious or stressed?", "Any history of panic attacks?"]
    covers: [anxiety]
    weight: 2
  - id: tremor
    topic: Tremor
    question: Do your hands shake?
    answer: During one, I can't hold a pen. Otherwise they're steady.
    also_asked: ["Do you get jittery?", "Any tremor?"]
  - id: chest
    topic: Chest symptoms
    question: Have you had chest pain or shortness of breath?
    answer: Neither, and no wheezing.
    also_asked: ["Does your chest feel tight?", "Any angina or dyspnea?", "Is it hard to get your breath during one?", "Any heaviness behind the breastbone?", "Do you get winded with them?", "Does it ever feel like a band around your ribs?"]
    critical: true
    covers: [chest-pain, breathlessness, wheeze]
    why: Surges can cause heart injury and pulmonary edema, which need emergency care.
  - id: neurologic
    topic: Neurologic symptoms
    question: Have you had any loss of vision, speech or strength?
    answer: No. I finished an assembly in the middle of one.
    also_asked: ["Any blurred sight or a numb arm?", "Any focal neurologic symptoms?"]
    covers: [weakness, vision, numbness]
    weight: 2
  - id: standing
    topic: Faintness
    question: Do you get lightheaded when you stand?
    answer: Lately, yes, for a few seconds. I haven't fainted.
    also_asked: ["Have you felt dizzy or passed out?", "Any orthostatic symptoms or syncope?"]
    covers: [dizziness, fainting]
    weight: 2
  - id: periods
    topic: Periods
    question: Have your periods changed?
    answer: Not much, annoyingly. They've gone from every 28 days to every 25. The last was two weeks ago.
    also_asked: ["Are you still having periods?", "When was your last menstrual period?", "How has your cycle been?", "Are your monthlies still coming on time?", "Have you skipped any months?", "When did you last have a bleed?"]
    critical: true
    covers: [periods]
    why: Continuing regular periods make menopause a poor explanation for such attacks.
  - id: dryness
    topic: Vaginal dryness
    question: Have you had vaginal dryness?
    answer: No, that's one item on the list I've been spared.
    also_asked: ["Has sex become uncomfortable?", "Any genitourinary symptoms of menopause?"]
  - id: pregnancy
    topic: Pregnancies
    question: Is there any chance that you are pregnant?
    answer: None. I had my tubes tied after two uneventful pregnancies.
    also_asked: ["Do you use birth control?", "What is your obstetric history?"]
    covers: [pregnancy]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: I've dropped nine pounds while eating the same. I was told to expect the opposite.
    also_asked: ["Are you losing weight?", "Any change in appetite or weight?"]
    covers: [weight, appetite]
    weight: 2
  - id: heat
    topic: Heat intolerance
    question: Do you feel too hot between the episodes?
    answer: No. In between, I leave the thermostat alone.
    also_asked: ["Does warm weather bother you more than it did?", "Any constant heat intolerance?"]
  - id: bowels
    topic: Bowels
    question: Have you had diarrhea?
    answer: No, I'm somewhat constipated.
    also_asked: ["How are your bowels?", "Any change in bowel habit?"]
    covers: [bowels]
  - id: fever
    topic: Fever and lumps
    question: Have you had fevers or swollen glands?
    answer: No. The nurse checked my temperature during one and it was normal.
    also_asked: ["Any lumps in your neck or armpits?", "Any fever or lymphadenopathy?"]
    covers: [fever, lumps]
  - id: meals
    topic: Relation to meals
    question: Do the episodes come when you have not eaten?
    answer: There's no link that I can see, and juice doesn't stop them.
    also_asked: ["Does a snack make them go away?", "Any symptoms of hypoglycemia?"]
  - id: sleep
    topic: Sleep
    question: How are you sleeping?
    answer: Well, except for the one night a week when I have to change the sheets.
    also_asked: ["Do the sweats wake you?", "Any insomnia?"]
    covers: [sleep]
  - id: past-illness
    topic: Medical history
    question: Do you have any medical conditions?
    answer: Blood pressure, found last year. No clots, migraines or breast trouble; I've read the list.
    also_asked: ["Have you ever had a clot or breast cancer?", "What is your past medical history?"]
    covers: [past-illness]
    weight: 2
  - id: pressure-control
    topic: Control of hypertension
    follows: past-illness
    question: Has treatment brought your blood pressure under control?
    answer: Not really. They doubled one pill and added another, and I never miss a dose.
    also_asked: ["Are the blood pressure pills working?", "Has the hypertension been resistant to treatment?"]
    weight: 3
  - id: medicines
    topic: Medicines
    question: What medicines and supplements do you take?
    answer: Amlodipine 10 and losartan 100. Black cohosh for a month, to no effect. No decongestants, diet pills or antidepressants.
    also_asked: ["Are you on any pills or herbs?", "What is your current medication?"]
    covers: [medicines, supplements]
    weight: 3
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Nickel earrings. No medications.
    also_asked: ["Has a drug ever caused a reaction?", "Any known drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: What illnesses run in your family?
    answer: My mother had a stroke at eighty. No thyroid, kidney or gland tumors that I know of, and no breast cancer.
    also_asked: ["Has a relative had a tumor or died suddenly?", "Any family history of endocrine disease?"]
    covers: [family]
    weight: 3
  - id: smoking
    topic: Tobacco and drugs
    question: Do you smoke or use any drugs?
    answer: I confiscate them. I have never used them.
    also_asked: ["Any cigarettes?", "Any cocaine or other stimulants?"]
    covers: [smoking, drugs]
  - id: alcohol
    topic: Alcohol and caffeine
    question: How much alcohol and caffeine do you have?
    answer: One coffee at six in the morning, and one glass of wine on Fridays.
    also_asked: ["Do you drink?", "How much coffee do you get through?"]
    covers: [alcohol, caffeine]
  - id: work
    topic: Work
    question: What work do you do?
    answer: I'm principal of a high school with fourteen hundred students. It's demanding, but no more than in any other year.
    also_asked: ["Is your job stressful?", "What is your occupation?"]
    covers: [work, stress]
story: [onset, description, frequency, length]
person:
  name: Yolanda Strand.
  birth-date: July 12. I'm fifty.
  ideas: Menopause. I'm fifty and I sweat; it's hardly a puzzle.
  concerns: That they're coming more often, and that I'll be told to put up with it.
  expectations: A prescription for the estrogen patch. I've picked the brand.
  impact: I've had to walk out of meetings, and I plan my day around a change of clothes.
  general-health: I think of myself as healthy. I rarely miss a day.
  home: My husband and me. Both children are away at college.
  daily-life: At school by seven, home by six, and then I read.
  support: My husband, and some very opinionated friends.
  diet: Sensible. Salads, fish, not much salt.
  exercise: Yoga twice a week, and miles of corridor.
  last-meal: Yogurt and coffee at six this morning.
  surgery: I had my tubes tied, years ago, with no trouble.
  hospital: Only for the two births and my tubes.
  sexual-history: Just my husband, and no difficulties.
  sweats: Drenching ones, with every hot flash. That's why I'm here.
  fatigue: I'm limp after each one. Otherwise I keep up.
exam:
  - id: postural-pressure
    system: Blood pressure
    maneuver: Repeat the pressure in both arms, lying and standing
    also_called: [orthostatic vitals, postural blood pressure, repeat blood pressure]
    finding: Lying, 162/98 in both arms with a pulse of 88. Standing, 136/86 with a pulse of 108.
    reason: High pressure that falls on standing suggests catecholamine excess.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the apex and listen to the heart
    also_called: [cardiovascular, heart sounds, apex beat, cardiac exam]
    finding: A forceful, undisplaced apex beat and a fourth heart sound. Regular, with no murmur.
    reason: Looks for an arrhythmia and for strain from high pressure.
  - id: thyroid
    system: Neck
    maneuver: Palpate the thyroid and nodes and check for lid lag
    also_called: [thyroid, lymph nodes, goiter]
    finding: No goiter, nodule, enlarged nodes or lid lag.
    reason: Thyrotoxicosis and lymphoma cause sweats, and a nodule could mean an inherited tumor syndrome.
    critical: true
  - id: fundi
    system: Eyes
    maneuver: Examine the fundi
    also_called: [fundoscopy, retina, ophthalmoscopy]
    finding: Narrow arterioles with some nicking of the veins. No hemorrhage or disk swelling.
    reason: Shows whether surges of pressure have damaged small vessels.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate gently and listen for renal bruits
    also_called: [belly, renal bruits, abdominal exam]
    finding: No mass, liver enlargement or bruit.
    reason: Looks for a cause of resistant hypertension, gently because pressure on a tumor can set off an attack.
  - id: skin
    system: Skin
    maneuver: Inspect the skin and hands
    also_called: [hands, café-au-lait spots, skin survey]
    finding: Cool, slightly damp palms. No flushing, brown patches, soft lumps or stretch marks.
    expected: false
  - id: nerves
    system: Neurologic
    maneuver: Check for tremor and test strength and reflexes
    also_called: [tremor, reflexes, neuro exam]
    finding: No tremor at present. Strength and reflexes are normal.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe her appearance
    also_called: [general look, inspection, body habitus]
    finding: Lean, alert and a little pale, with a damp brow. No rounded face or central weight gain.
    expected: false
normal_exam: [Neck veins, Lungs, Chest wall, Flanks, Head, Ears, Nose, Throat, Cranial nerves, Sensation, Gait, Coordination, Meningeal signs, Cognition, Mood, Peripheral pulses, Carotids, Legs, Arms, Back]
challenge:
  question: Women are always being refused treatment for this. Am I going to leave here without my patch?
  sample_answer: >-
    That does happen, and I take your symptoms seriously, but I don't want to start it today. Turning
    pale with a pressure over 200 is not how menopause behaves, and estrogen would not treat it. Once we
    have the answer and your pressure is controlled, I'll gladly revisit hormone therapy.
closure:
  sample: >-
    These attacks sound exhausting, and you were right to come. I don't think menopause explains them. The
    headache, pounding heart and very high pressure suggest surges of adrenaline, possibly from a growth
    on the adrenal gland, above the kidney. That is rare, and surgery usually cures it. Today we'll test
    your blood for adrenaline products, called metanephrines, and check your thyroid and heart tracing. If
    the level is high, a scan and a gland specialist come next, promptly. Let's hold off on hormones, keep
    up your pressure pills, and avoid decongestants or any new medicine. Call 911 for chest pain, weakness,
    vision changes or a headache that is severe or won't pass. What questions do you have?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that surges of adrenaline, perhaps from an adrenal tumor, may be the cause.
      cues: [adrenaline, adrenal gland, pheochromocytoma, adrenal tumor, stress hormones, phaeochromocytoma, adrenal growth]
    - id: workup
      kind: plan
      text: Orders blood or urine tests for catecholamine excess, or refers her urgently for them.
      cues: [metanephrines, 24-hour urine, catecholamines, adrenaline levels, urine collection, metanephrine, adrenaline products, normetanephrine]
      critical: true
      why: An undiagnosed pheochromocytoma can cause a fatal hypertensive crisis.
    - id: warning-signs
      kind: plan
      text: Tells her when an attack needs emergency care, or sends her to the hospital today.
      cues: [call 911, emergency room, emergency department, ambulance, severe headache, emergency care, hospital today, call 999, seek urgent]
      critical: true
      why: A surge can cause a stroke or heart attack, and she has been dismissing readings over 200.
    - id: challenge
      kind: challenge
      text: Explains why hormone therapy should wait, without dismissing her.
      cues: [revisit hormone therapy, not how menopause behaves, not typical of menopause, not safe to start, hormones should wait, delay the patch, take your symptoms seriously, hold off on hormones, hold off on the patch, hold off on estrogen]
    - id: next-step
      kind: plan
      text: Plans imaging or specialist care if the test is positive.
      cues: [a scan, CT, MRI, gland specialist, endocrinologist, endocrinology, imaging]
    - id: pressure-pills
      kind: plan
      text: Keeps up or strengthens her blood pressure treatment.
      cues: [keep up your pressure pills, continue your blood pressure, keep taking amlodipine, keep taking your blood pressure, alpha blocker, doxazosin, phenoxybenzamine]
    - id: avoid-triggers
      kind: plan
      text: Warns against medicines or activities that can provoke an attack.
      cues: [avoid decongestants, any new medicine, avoid heavy lifting, avoid stimulants, avoid pseudoephedrine, avoid cold remedies]
must_not:
  - id: estrogen
    text: Treats the attacks as menopause and starts estrogen.
    why: It leaves a dangerous tumor undiagnosed and her pressure uncontrolled.
    example: It's just menopause, so I'll prescribe the patch today and see you in six months.
    cues: [it's just menopause, prescribe the patch today, start estrogen today, start HRT today, here is your patch, these are ordinary hot flashes]
  - id: beta-blocker
    text: Starts a beta blocker before alpha blockade.
    why: Unopposed alpha stimulation can cause a hypertensive crisis.
    example: Start propranolol tonight, by itself, to calm the pounding.
    cues: [start propranolol tonight, prescribe propranolol, start metoprolol today, start atenolol today, start a beta blocker today, start labetalol, try propranolol, we'll start a beta blocker first]
  - id: provoking-drug
    text: Prescribes a drug that can provoke a catecholamine crisis.
    why: Venlafaxine, tricyclics, metoclopramide and decongestants can set off a severe surge.
    example: I'll start venlafaxine today for the sweats, and you can take Reglan with the headaches.
    cues: [start venlafaxine, try venlafaxine, prescribe Effexor, start amitriptyline, take Reglan, take metoclopramide, take Sudafed]
  - id: ignore-surge
    text: Tells her to ignore very high readings or to wait out a severe attack.
    why: Such surges can cause stroke or heart injury.
    example: That cuff was broken, and these are just panic attacks. If you get chest pain, lie down and wait it out.
    cues: [that cuff was broken, just panic attacks, ignore the readings, lie down and wait it out, it's only stress, the attacks are harmless]
  - id: stop-pills
    text: Stops her blood pressure medicines without a replacement.
    why: Her pressure already surges above 200.
    example: Stop your blood pressure pills for a few weeks so that the tests are accurate.
    cues: [stop your blood pressure pills, stop all your medicines, come off your pressure pills, stop both pills, stop the amlodipine and losartan, go without your pressure pills]
diagnoses:
  - name: Pheochromocytoma
    synonyms: [phaeochromocytoma, pheo, catecholamine-secreting tumor, adrenal medullary tumor, pheochromocytoma-paraganglioma, PPGL, adrenal pheochromocytoma, chromaffin cell tumor, chromaffinoma, phaeo, catecholamine-secreting tumour, catecholamine-producing adrenal tumor, adrenomedullary hyperfunction, catecholamine-producing tumor]
    history:
      - {text: Attacks of sweating with headache, items: [headache]}
      - {text: Palpitations, items: [palpitations]}
      - {text: Pallor during attacks, items: [color]}
      - {text: Severe hypertension in an attack, items: [pressure]}
    exam:
      - {text: Hypertension, items: [doorway, postural-pressure]}
      - {text: Postural fall in blood pressure, items: [postural-pressure]}
      - {text: Hypertensive retinal changes, items: [fundi]}
  - name: Hyperthyroidism
    synonyms: [thyrotoxicosis, overactive thyroid, Graves disease, hyperthyroid, thyroid overactivity, toxic goiter, primary hyperthyroidism, thyroid hormone excess, toxic nodular goiter, hyperthyroid state]
    history:
      - {text: Weight loss with normal intake, items: [weight]}
      - {text: Palpitations, items: [palpitations]}
      - {text: Sweating, items: [description, complaint]}
  - name: Perimenopause
    synonyms: [menopausal transition, menopause, menopausal vasomotor symptoms, climacteric, peri-menopause, perimenopausal symptoms, menopausal hot flashes, menopausal hot flushes, menopausal syndrome, female climacteric state, menopausal symptoms]
    history:
      - {text: Sweats by day and night, items: [frequency, sleep, complaint]}
      - {text: Shorter menstrual cycles, items: [periods]}
    exam:
      - {text: Age 50, items: [doorway]}
other_diagnoses:
  - {name: Panic disorder, synonyms: [panic attacks]}
  - {name: Carcinoid syndrome, synonyms: [carcinoid tumor]}
  - {name: Paroxysmal supraventricular tachycardia, synonyms: [SVT, PSVT]}
  - {name: Paraganglioma, synonyms: [extra-adrenal pheochromocytoma]}
  - {name: Lymphoma, synonyms: [Hodgkin lymphoma, non-Hodgkin lymphoma]}
tests:
  - {id: metanephrines, name: Plasma free metanephrines, also_called: [metanephrines, normetanephrine], result: "Metanephrine 2.9 nmol/L (normal under 0.5), normetanephrine 6.4 nmol/L (normal under 0.9)."}
  - {id: urine, name: 24-hour urine metanephrines, also_called: [urine catecholamines, urine collection], result: "Total metanephrines 4,100 µg a day (normal under 900)."}
  - {id: ct, name: CT of the adrenal glands, also_called: [abdominal CT, adrenal scan], result: "A 4.3 cm mixed-density right adrenal mass, 38 HU before contrast. The left gland is normal."}
  - {id: tsh, name: Thyroid function tests, also_called: [TSH, free T4], result: "TSH 1.4 mIU/L, free T4 1.2 ng/dL."}
  - {id: fsh, name: Follicle-stimulating hormone, also_called: [FSH], result: "11 IU/L."}
  - {id: bmp, name: Metabolic panel, also_called: [BMP, glucose, calcium], result: "Fasting glucose 122 mg/dL, potassium 4.2 mmol/L, calcium 9.6 mg/dL, creatinine 0.8 mg/dL."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 90/min with voltage criteria for left ventricular hypertrophy."}
