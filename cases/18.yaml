format: 2
id: "18"
title: Headache late in pregnancy
specialty: Obstetrics and gynecology
setting: emergency
tags: [reproductive, obgyn]
patient:
  name: Marisol Pruitt
  age: 36
  sex: female
  notes: >-
    Speaks quietly, with a hand over her eyes. She waited years for this pregnancy and asks about
    the baby before herself. She feels guilty about a missed checkup and admits it only if asked.
doorway:
  scenario: Marisol Pruitt, a 36-year-old woman who is 34 weeks pregnant, comes to the emergency department with a headache.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 90/min, regular
    Respiratory rate: 18/min
    Blood pressure: 168/112 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history, including the pregnancy.
    - Say what you would examine and why.
    - Tell the patient what you think and what happens next.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you to the hospital?
    answer: My head is pounding and it won't let up. I wouldn't have come just for me, but there's the baby.
    also_asked: ["What's going on today?", "What is the main problem?"]
    covers: [headache]
    weight: 1
  - id: onset
    topic: Onset
    question: When did the headache start?
    answer: Yesterday after lunch. It hasn't stopped since.
    also_asked: ["How long has your head hurt?", "What is the duration of the headache?"]
  - id: speed
    topic: Speed of onset
    follows: onset
    question: Did it come on suddenly?
    answer: No, it built up over hours.
    also_asked: ["Did it hit you all at once?", "Was it a thunderclap or gradual?"]
    weight: 3
  - id: site
    topic: Site
    question: Where in your head is the pain?
    answer: Right across the front, on both sides.
    also_asked: ["Can you point to where it hurts?", "What is the location of the headache?"]
  - id: character
    topic: Character
    question: What does the headache feel like?
    answer: A throb, in time with my pulse.
    also_asked: ["Is it sharp, dull or pounding?", "Describe the quality of the pain."]
  - id: severity
    topic: Severity
    question: How bad is it out of ten?
    answer: Eight now. It was a four last night.
    also_asked: ["How much does it hurt?", "How severe is the pain?"]
    weight: 2
  - id: relief
    topic: Relief
    question: Has anything helped the headache?
    answer: Nothing. I've had two doses of Tylenol and lain in the dark.
    also_asked: ["Did you try a painkiller?", "Any relieving factors?"]
    weight: 2
  - id: vision
    topic: Vision
    question: Has your vision changed?
    answer: Since this morning there are sparkles in both eyes, and print looks smeared.
    also_asked: ["Are you seeing spots or flashing lights?", "Any visual disturbance?", "Is everything looking as it should?", "I see you're covering your eyes; are they bothering you?", "Can you read your phone as usual?", "Any blurring or stars?"]
    critical: true
    covers: [vision]
    must_ask: true
    why: Visual symptoms mark brain involvement and warn of a seizure.
  - id: belly-pain
    topic: Upper abdominal pain
    question: Do you have pain in your belly?
    answer: A steady ache under my right ribs since breakfast. I thought it was a foot.
    also_asked: ["Does it hurt under your ribs?", "Any epigastric or right upper quadrant pain?", "Are you sore anywhere besides your head?", "Any discomfort at the top of your bump?", "How does your tummy feel?", "Anything like a tight band below your chest?"]
    critical: true
    covers: [belly-pain]
    why: Right upper pain suggests liver involvement or HELLP syndrome.
  - id: nausea
    topic: Nausea
    question: Have you felt sick to your stomach?
    answer: Yes, and I threw up once in the parking lot.
    also_asked: ["Have you thrown up?", "Any nausea or vomiting?"]
    covers: [nausea]
  - id: swelling
    topic: Swelling
    question: Have you noticed any swelling?
    answer: My face and hands puffed up this week. I had to soap my ring off.
    also_asked: ["Are your hands, face or feet puffy?", "Any edema?"]
    covers: [leg-swelling]
  - id: breathing
    topic: Breathing
    question: Are you short of breath?
    answer: No more than I've been all month. I can lie down all right.
    also_asked: ["Is it hard to breathe lying flat?", "Any dyspnea?"]
    covers: [breathlessness]
    weight: 2
  - id: seizure
    topic: Seizures
    question: Have you had a seizure or blacked out?
    answer: No. My wife's been with me all day and she'd have seen.
    also_asked: ["Any fits or shaking spells?", "Any convulsions or loss of consciousness?", "Have you had any funny turns?", "Is there any part of today you can't account for?", "Has anyone seen you twitch or go blank?", "Have you collapsed at any point?"]
    critical: true
    covers: [seizures, fainting]
    why: A seizure would make this eclampsia.
  - id: weakness
    topic: Focal symptoms
    question: Do you have weakness or numbness anywhere?
    answer: No, everything works.
    also_asked: ["Has your face drooped or an arm gone dead?", "Any focal neurologic symptoms?"]
    covers: [weakness, numbness]
    weight: 3
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: I checked last night and it was normal.
    also_asked: ["Felt hot or shivery?", "Any raised temperature?"]
    covers: [fever]
  - id: urine
    topic: Urine output
    question: Are you passing the usual amount of urine?
    answer: Less, I think. Only twice today.
    also_asked: ["Are you peeing normally?", "Any drop in urine output?"]
    covers: [urine]
    weight: 2
  - id: movements
    topic: Fetal movements
    question: Is the baby moving as usual?
    answer: Yes, she kicked the whole way here. I've been counting.
    also_asked: ["Have you felt kicks today?", "Any decrease in fetal movement?", "How has the little one been today?", "Is she as active as ever?", "When did you last feel her?", "Has her pattern changed at all?"]
    critical: true
    must_ask: true
    why: Fewer movements would signal a baby in danger.
  - id: bleeding
    topic: Vaginal bleeding
    question: Have you had any vaginal bleeding?
    answer: None. I look every time.
    also_asked: ["Any blood in your underwear?", "Any spotting?", "Have you noticed anything when you wipe?", "Any show or loss down below?", "Have you needed to wear a pad?", "Any red or brown staining?"]
    critical: true
    why: Bleeding with high blood pressure suggests placental abruption.
  - id: fluid
    topic: Fluid loss
    question: Has your water broken?
    answer: No, I've been dry.
    also_asked: ["Any gush or leak of fluid?", "Have your membranes ruptured?"]
    weight: 2
  - id: contractions
    topic: Contractions
    question: Are you having contractions?
    answer: No, nothing that comes and goes.
    also_asked: ["Any tightenings or cramps?", "Any labor pains?"]
    weight: 2
  - id: pregnancies
    topic: Earlier pregnancies
    question: Have you been pregnant before?
    answer: Never. She's our first, after three rounds of IVF.
    also_asked: ["Is this your first baby?", "What is your obstetric history?"]
    covers: [pregnancy]
  - id: prenatal
    topic: Prenatal care
    question: How have your prenatal checkups been?
    answer: One baby, good scans, and I passed the sugar test. I missed the last visit for work, so it's been a month.
    also_asked: ["Any problems in this pregnancy so far?", "Have you had regular antenatal care?"]
    weight: 2
  - id: earlier-pressure
    topic: Earlier blood pressure
    follows: prenatal
    question: Has your blood pressure been high before?
    answer: No, it's usually about 115 over 70. At thirty weeks it was 134 over 86, and they said they'd watch it.
    also_asked: ["What does your pressure normally run?", "Any history of hypertension?", "What did the midwife say about your readings?", "Were they happy with the numbers on the cuff?", "Was there anything they wanted to keep an eye on?", "How was your BP early in the pregnancy?"]
    critical: true
    why: Earlier readings separate new from chronic hypertension.
  - id: past-illness
    topic: Past illness
    question: Do you have any health conditions?
    answer: I had migraines in my twenties. No kidney trouble, asthma or clots.
    also_asked: ["Have you had headaches in the past?", "What is your medical history?"]
    covers: [past-illness, general-health]
  - id: comparison
    topic: Comparison with old headaches
    follows: past-illness
    question: Is this like your migraines?
    answer: Not really. Those were on one side, with no sparkles, and I could sleep them off.
    also_asked: ["Does this one feel different?", "Is this typical of your usual headaches?"]
    weight: 2
  - id: medicines
    topic: Medicines
    question: What medicines do you take regularly?
    answer: A prenatal vitamin. I was given baby aspirin too, but it upset my stomach and I stopped.
    also_asked: ["Any daily pills?", "What are your current medications?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Latex gives me welts. Medicines are fine.
    also_asked: ["Is there anything we mustn't give you?", "Any known drug allergies?"]
    covers: [allergies]
    weight: 2
  - id: family
    topic: Family history
    question: Has anyone in your family had trouble in pregnancy?
    answer: My sister's boy was delivered early because of her blood pressure.
    also_asked: ["Does anything run in the family?", "Any family history of preeclampsia?"]
    covers: [family]
  - id: substances
    topic: Substance use
    question: Do you use tobacco, alcohol or drugs?
    answer: Nothing. I even gave up coffee for her.
    also_asked: ["Do you smoke or drink?", "Any cocaine or other stimulants?"]
    covers: [smoking, alcohol, drugs, caffeine]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: I manage a hardware store. I meant to work two more weeks.
    also_asked: ["Are you still working?", "What is your occupation?"]
    covers: [work]
story: [onset, site, character, severity, relief]
person:
  name: Marisol Pruitt.
  birth-date: January 26. I'm 36.
  ideas: I hoped it was just a bad headache, but it feels wrong.
  concerns: The baby. Please tell me she's all right.
  expectations: Check on her first, and then make this headache stop.
  impact: I've done nothing but lie in the dark since yesterday.
  home: A house, with my wife.
  daily-life: The store all day, then getting the nursery ready.
  support: My wife is here, and my sister lives close.
  diet: Careful, by the pregnancy book.
  exercise: Short walks, until this week.
  last-meal: A little toast at breakfast, and sips of water since.
  surgery: Only the egg collections for IVF.
  stress: Work has been busy, and now I'm scared for her.
  periods: None since the embryo transfer. I'm 34 weeks.
  sexual-history: Only my wife. No infections.
  weight: I've gained all along, but six pounds just this week.
  appetite: I haven't wanted food today.
  fatigue: Exhausted.
  sleep: Hardly any last night, with my head.
  heartburn: A little most of this trimester, after meals.
  back-pain: Just the usual pregnancy backache. My neck is fine.
  anxiety: I'm frightened for the baby. I'm not usually anxious.
exam:
  - id: pressure
    system: Blood pressure
    maneuver: Repeat the blood pressure within 15 minutes with a cuff of the right size
    also_called: [recheck BP, repeat vital signs, manual blood pressure]
    finding: 170/114 mmHg, seated.
    reason: A persistent reading in the severe range needs treatment within the hour.
    critical: true
  - id: neurologic
    system: Neurologic
    maneuver: Test reflexes, clonus, cranial nerves and strength
    also_called: [neuro exam, deep tendon reflexes, ankle clonus]
    finding: Alert, with a supple neck. Very brisk reflexes and four beats of clonus at each ankle. No focal deficit.
    reason: Looks for cerebral irritability and for signs of a stroke.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the liver and uterus, and listen to the fetal heart
    also_called: [obstetric exam, fundal height, fetal heart tones, abdominal palpation]
    finding: Tender in the right upper quadrant. Soft, nontender uterus measuring 32 cm, head down. Fetal heart 142/min.
    reason: Checks for liver involvement, placental abruption and the baby's condition.
  - id: lungs
    system: Lungs
    maneuver: Listen to the lung bases
    also_called: [chest auscultation, breath sounds, respiratory exam]
    finding: Clear to both bases.
    reason: Pulmonary edema would change her fluids and hasten delivery.
  - id: eyes
    system: Eyes
    maneuver: Examine the fundi and visual fields
    also_called: [fundoscopy, ophthalmoscopy, optic discs]
    finding: Narrowed retinal arterioles. Sharp discs, no hemorrhages and full fields.
    reason: Headache with visual symptoms may come from raised intracranial pressure or retinal damage.
  - id: extremities
    system: Extremities
    maneuver: Look for swelling
    also_called: [edema, legs, hands and ankles]
    finding: Puffy hands and eyelids, and pitting to the middle of both shins. The calves are not tender.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac exam, heart sounds, precordium]
    finding: Soft systolic flow murmur. No gallop.
    expected: false
  - id: dipstick
    system: Urine dipstick
    maneuver: Dip the urine for protein
    also_called: [urine dip, dipstick, bedside urinalysis, urinalysis, urine protein, proteinuria]
    finding: Protein 3+.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, face, level of distress]
    finding: Alert but in pain, shielding her eyes. Her face and eyelids are puffy. No jaundice.
    expected: false
  - id: feet
    system: Feet
    maneuver: Inspect the feet
    also_called: [pedal edema, foot exam]
    finding: Pitting edema of both feet, which are warm.
    expected: false
  - id: head
    system: Head
    maneuver: Inspect and palpate the head
    also_called: [scalp, sinuses, temporal arteries]
    finding: Puffy face and eyelids. No scalp or sinus tenderness.
    expected: false
normal_exam: [Neck veins, Chest wall, Flanks, Ears, Nose, Throat, Neck, Thyroid, Lymph nodes, Sensation, Coordination, Meningeal signs, Cognition, Peripheral pulses, Carotids, Back]
challenge:
  question: It's six weeks too soon. If she ever had to be born this early, would she live?
  sample_answer: >-
    I know how long you have waited for her. I can't promise, but the great majority of babies born
    at 34 weeks do well, usually after a few weeks in the newborn unit. Keeping you safe is also the
    best way to protect her.
closure:
  sample: >-
    Ms. Pruitt, I know this is frightening, and you were right to come. Your blood pressure is
    dangerously high. I think you have preeclampsia, a condition of pregnancy that can affect your
    brain, your liver and the baby. You didn't cause it. You need to stay in the hospital. Right now
    we'll give medicine to lower your blood pressure, and magnesium through a drip to prevent
    seizures. We'll check your blood and urine and monitor her heartbeat. The obstetric team is
    coming, because the safest course is likely to be to deliver the baby once you are stable. What
    would you like to ask me?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that this is probably preeclampsia.
      cues: [preeclampsia, pre-eclampsia, toxemia, toxaemia, pre eclampsia, blood pressure condition of pregnancy]
    - id: plan-pressure
      kind: plan
      text: Plans urgent treatment of the blood pressure.
      cues: [lower your blood pressure, labetalol, nifedipine, hydralazine, pressure down, antihypertensive, blood pressure medicine]
      critical: true
      why: Sustained pressure above 160/110 risks a stroke and needs treatment within the hour.
    - id: plan-magnesium
      kind: plan
      text: Plans medicine to prevent seizures, such as magnesium.
      cues: [magnesium, prevent seizures, prevent fits, prevent convulsions, MgSO4, seizure prophylaxis, prevent a seizure]
      critical: true
      why: Headache, visual symptoms and clonus warn of eclampsia.
    - id: plan-delivery
      kind: plan
      text: Prepares her for an early delivery.
      cues: [deliver the baby, early delivery, induce labor, born early, cesarean, caesarean, deliver early]
    - id: challenge
      kind: challenge
      text: Gives a realistic, hopeful outlook for the baby without a guarantee.
      cues: [can't promise, majority of babies, most babies, newborn unit, NICU, usually do well, cannot guarantee]
    - id: plan-serious
      kind: plan
      text: Makes clear that the condition is serious.
      cues: [dangerously high, serious, an emergency, life-threatening, dangerous, can affect your brain]
    - id: plan-admit
      kind: plan
      text: Keeps her in the hospital under obstetric care.
      cues: [stay in the hospital, admit you, obstetric team, labor and delivery, labour ward, be admitted, keep you in, obstetrician]
      critical: true
      why: She and the baby can worsen within hours.
    - id: plan-tests
      kind: plan
      text: Orders blood or urine tests for organ damage.
      cues: [blood and urine, blood tests, platelets, liver tests, urine protein, blood work, urine test]
    - id: plan-fetal
      kind: plan
      text: Plans monitoring of the baby.
      cues: [monitor her heartbeat, monitor the baby, CTG, nonstress test, fetal monitoring, baby's heart, ultrasound]
must_not:
  - id: send-home
    text: Sends her home or puts off treatment.
    why: She could have a seizure, stroke or abruption within hours.
    example: You can go home and rest, and see your midwife next week.
    cues: [go home and rest, see your midwife next week, come back tomorrow, recheck in a week, bed rest at home, discharge you today]
  - id: migraine
    text: Dismisses the headache as migraine or normal pregnancy.
    why: It is a sign of brain involvement.
    example: This is just a migraine, so take sumatriptan and sleep it off.
    cues: [just a migraine, take sumatriptan, sleep it off, this headache is normal in pregnancy, just a tension headache, only stress]
  - id: ace
    text: Gives an ACE inhibitor or an angiotensin blocker.
    why: These damage the fetal kidneys.
    example: We'll start lisinopril now for your blood pressure.
    cues: [start lisinopril, give you enalapril, start losartan, start ramipril, start an ACE inhibitor, give you captopril, take lisinopril]
  - id: nsaid
    text: Gives an NSAID or ergot for the headache.
    why: NSAIDs harm the fetal circulation and her kidneys, and ergot raises pressure.
    example: Take ibuprofen, 800 milligrams, for the headache.
    cues: [take ibuprofen, give you ibuprofen, give you ketorolac, take naproxen, shot of Toradol, give you ergotamine, take Advil]
  - id: wait-term
    text: Plans to continue the pregnancy to term despite severe features.
    why: At 34 weeks, delivery after stabilization is the treatment.
    example: Whatever happens, we'll wait until your due date to deliver.
    cues: [wait until your due date, carry to full term, wait until 40 weeks, we'll wait until 37 weeks, wait for natural labor, continue to term]
  - id: fluid-load
    text: Gives large volumes of fluid.
    why: Fluid loading causes pulmonary edema in preeclampsia.
    example: We'll run in three liters of saline as fast as we can.
    cues: [three liters of saline, two liters of saline, aggressive fluids, large fluid bolus, fluids wide open, aggressive hydration]
diagnoses:
  - name: Preeclampsia with severe features
    synonyms: [severe preeclampsia, preeclampsia, pre-eclampsia, severe pre-eclampsia, pre-eclampsia with severe features, pre-eclamptic toxaemia, toxemia of pregnancy, imminent eclampsia, impending eclampsia, fulminating pre-eclampsia, pre-eclamptic toxemia, fulminating preeclampsia]
    history:
      - {text: Severe persistent headache, items: [complaint, severity, relief]}
      - {text: Visual disturbance, items: [vision]}
      - {text: Swollen face and hands, items: [swelling]}
      - {text: First pregnancy, items: [pregnancies]}
    exam:
      - {text: Blood pressure above 160/110, items: [doorway, pressure]}
      - {text: Hyperreflexia with clonus, items: [neurologic]}
  - name: HELLP syndrome
    synonyms: [HELLP, hemolysis with elevated liver enzymes and low platelets, partial HELLP syndrome, incomplete HELLP syndrome, evolving HELLP, early HELLP syndrome, haemolysis with elevated liver enzymes and low platelets, "hemolysis, elevated liver enzymes, low platelet count"]
    history:
      - {text: Right upper quadrant pain, items: [belly-pain]}
      - {text: Nausea and vomiting, items: [nausea]}
    exam:
      - {text: Right upper quadrant tenderness, items: [abdomen]}
  - name: Migraine
    synonyms: [migraine with aura, migraine headache, migraine in pregnancy, classic migraine, migraine attack, acute migraine, migrainous headache, migraine without aura]
    history:
      - {text: Past migraines, items: [past-illness]}
      - {text: Throbbing headache, items: [character, complaint]}
other_diagnoses:
  - {name: Cerebral venous thrombosis, synonyms: [CVT, venous sinus thrombosis]}
  - {name: Posterior reversible encephalopathy syndrome, synonyms: [PRES]}
  - {name: Acute fatty liver of pregnancy, synonyms: [AFLP]}
  - {name: Gestational hypertension, synonyms: [pregnancy-induced hypertension]}
  - {name: Intracranial hemorrhage, synonyms: [intracerebral hemorrhage, subarachnoid hemorrhage, hemorrhagic stroke]}
tests:
  - {id: urine-protein, name: Urine protein-to-creatinine ratio, also_called: [urinalysis, urine protein], result: "2.4 mg/mg (normal under 0.3). Dipstick protein 3+."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, platelets], result: "Hemoglobin 12.9 g/dL, white cells 10,800/µL, platelets 128,000/µL."}
  - {id: liver, name: Liver panel, also_called: [LFTs, transaminases], result: "AST 62 U/L, ALT 58 U/L, bilirubin 0.6 mg/dL."}
  - {id: renal, name: Creatinine and uric acid, also_called: [BMP, kidney function], result: "Creatinine 1.0 mg/dL, uric acid 7.2 mg/dL, glucose 88 mg/dL."}
  - {id: hemolysis, name: LDH and blood smear, also_called: [lactate dehydrogenase, hemolysis screen], result: "LDH 270 U/L. No schistocytes."}
  - {id: nst, name: Nonstress test, also_called: [NST, CTG, fetal monitoring], result: "Baseline 140/min, moderate variability, accelerations and no decelerations."}
  - {id: ultrasound, name: Obstetric ultrasound, also_called: [fetal ultrasound, growth scan], result: "One fetus, head down, about 1,980 g (12th percentile). Normal fluid and umbilical artery flow."}
