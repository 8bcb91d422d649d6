format: 2
id: "3"
title: Out of breath around the house
specialty: Geriatrics
setting: clinic
tags: [cardiovascular, older-adult]
patient:
  name: Cordelia Batiste
  age: 81
  sex: female
  notes: >-
    Gracious, sharp and inclined to make light of things. She pauses for breath in long sentences.
    She fears that any admission of weakness will end with her losing her house. When asked about
    medicines she recites her prescriptions; what she buys at the drugstore comes out only on a
    question about painkillers or over-the-counter remedies.
doorway:
  scenario: Cordelia Batiste, an 81-year-old woman, comes to the clinic because she is short of breath.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 94/min, regular
    Respiratory rate: 24/min
    Blood pressure: 164/88 mmHg
    Oxygen saturation: 91% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and plan to the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I seem to have run out of wind, doctor. I had to sit down in the middle of making my bed.
    also_asked: ["How may I help you?", "Tell me what has been troubling you."]
    covers: [breathlessness]
  - id: onset
    topic: Onset
    question: When did the breathlessness begin?
    answer: Ten days or so ago. It crept up on me, a little more each day.
    also_asked: ["How long have you been short of breath?", "Was the onset sudden or gradual?"]
  - id: exertion
    topic: Exercise tolerance
    question: How far can you walk before you have to stop?
    answer: From the bedroom to the kitchen. Last month I was walking four blocks to church.
    also_asked: ["What activities make you winded?", "What is your exercise tolerance?", "What makes your breathing worse?"]
    weight: 2
  - id: relief
    topic: Relieving factors
    question: What helps your breathing?
    answer: Sitting up straight and keeping still for five minutes.
    also_asked: ["Does rest make it better?", "Does anything relieve the dyspnea?"]
  - id: lying-flat
    topic: Orthopnea
    question: Is it harder to breathe when you lie flat?
    answer: Oh, I can't lie flat at all. It feels like going under water.
    also_asked: ["Can you lie down in bed comfortably?", "Any orthopnea?", "How do you get comfortable at bedtime?", "What happens when you stretch out in bed?", "Is your breathing easier in one position than another?", "Have you had to change the way you sleep?"]
    critical: true
    why: Orthopnea points to a congested heart rather than to disease of the airways.
  - id: pillows
    topic: Pillows
    follows: lying-flat
    question: How many pillows do you sleep on?
    answer: One was always plenty. Then it was three, and the last two nights I've used my husband's old recliner.
    also_asked: ["Do you prop yourself up at night?", "Do you have to sleep in a chair?"]
    weight: 2
  - id: night-waking
    topic: Breathlessness at night
    question: Do you wake at night gasping for air?
    answer: Three times this week, at about two o'clock. I stand at the open window until it passes.
    also_asked: ["Does your breathing wake you up?", "Any paroxysmal nocturnal dyspnea?", "Does anything disturb you in the small hours?", "Do you ever have to get out of bed for air?", "How are your nights?", "Do you ever wake with a start, feeling smothered?"]
    critical: true
    why: Waking breathless is among the most specific symptoms of heart failure.
  - id: swelling
    topic: Leg swelling
    question: Have your legs been swelling?
    answer: Both of them, halfway to the knee. I apologize for the bedroom slippers.
    also_asked: ["Are your ankles puffy?", "Any peripheral edema?", "Are your shoes feeling tighter?", "Do your stockings leave marks?", "Have you noticed any change in your feet or ankles?", "I see you're in slippers; why is that?"]
    critical: true
    why: Swelling of both legs shows retained fluid, while one would suggest a clot.
    covers: [leg-swelling]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Up nine pounds in two weeks, and I can't think how. I'm eating like a sparrow.
    also_asked: ["Have you gotten heavier?", "Any recent weight gain or loss?"]
    covers: [weight]
  - id: chest-pain
    topic: Chest pain
    question: Have you had any chest pain?
    answer: No, no pain or pressure. I remember what that was like, and I'd have called you.
    also_asked: ["Any tightness in your chest?", "Have you had angina?", "Any heaviness or pressure along with it?", "Have you felt anything like your old heart trouble?", "Any discomfort across the front, or into your arm or jaw?", "Any ache behind the breastbone?"]
    critical: true
    must_ask: true
    why: A new infarction can tip a weak heart into failure and changes the treatment.
    covers: [chest-pain]
  - id: palpitations
    topic: Palpitations
    question: Have you had palpitations?
    answer: It goes a little faster when I move about, but it keeps time.
    also_asked: ["Does your heart flutter or race?", "Any irregular heartbeat?"]
    weight: 2
    covers: [palpitations]
  - id: cough
    topic: Cough
    question: Do you have a cough?
    answer: A small, tiresome one when I lean back at night.
    also_asked: ["Have you been coughing?", "Any cough or wheeze?"]
    covers: [cough]
  - id: sputum
    topic: Sputum
    follows: cough
    question: Do you bring anything up when you cough?
    answer: A little white froth at most. Nothing green, and no blood.
    also_asked: ["What color is the phlegm?", "Any sputum or hemoptysis?"]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No, and no chills or cold symptoms.
    also_asked: ["Have you felt hot or shivery?", "Any signs of a recent infection?"]
    weight: 2
    covers: [fever, recent-illness]
  - id: falls
    topic: Dizziness and falls
    question: Have you had any dizziness or falls?
    answer: I have not. I'm very careful on the porch steps.
    also_asked: ["Have you fainted or taken a tumble?", "Any syncope?"]
    covers: [dizziness, fainting, injury]
  - id: urine
    topic: Urine
    question: Has the amount of urine you pass changed?
    answer: Less in the daytime. My water pill used to send me running, and lately it hardly does a thing.
    also_asked: ["Are you peeing as much as usual?", "Any drop in urine output?"]
    weight: 3
    covers: [urine]
  - id: stools
    topic: Black stools
    question: Have your stools been black or bloody?
    answer: No, they're perfectly ordinary.
    also_asked: ["Any blood when you move your bowels?", "Have you had melena?"]
    weight: 2
    covers: [stool-blood]
  - id: immobility
    topic: Travel or bed rest
    question: Have you had a long journey or been confined to bed lately?
    answer: No journeys and no operations. I'm up and dressed every day.
    also_asked: ["Have you traveled recently?", "Any recent immobilization or surgery?"]
    covers: [travel]
  - id: past-illness
    topic: Past illness
    question: What medical conditions do you have?
    answer: High blood pressure, a heart attack with a stent six years ago, and arthritis in my knees. They said the heart was left a bit weak, and the kidneys a bit slow.
    also_asked: ["Have you had heart or lung trouble before?", "What is your past medical history?", "Do you see a doctor regularly for anything?", "Have you been under any specialists?", "What have you been treated for over the years?", "Is there anything in your health I should know about?"]
    critical: true
    why: A damaged heart and slow kidneys explain the illness and govern which drugs are safe.
    covers: [past-illness]
  - id: medicines
    topic: Prescribed medicines
    question: What medications do you take?
    answer: Lisinopril 10, extended-release metoprolol 50, furosemide 20, atorvastatin 40 and a baby aspirin, each once a day. Those are my prescriptions.
    also_asked: ["Which pills has your doctor given you?", "Can you list your prescriptions?"]
    weight: 3
    covers: [medicines]
  - id: adherence
    topic: Missed doses
    follows: medicines
    question: Have you missed any of your pills?
    answer: Not one. I fill my pillbox every Sunday evening.
    also_asked: ["Do you take them every day?", "Are you adherent to your medication?"]
    weight: 3
  - id: painkillers
    topic: Over-the-counter medicines
    question: Do you take any over-the-counter medicines or painkillers?
    answer: Only naproxen, from the drugstore. My right knee flared up after I planted my bulbs, and it has worked wonders.
    also_asked: ["Do you take anything for your arthritis?", "Any NSAIDs, such as ibuprofen or Aleve?", "Have you started anything new lately?", "Do you pick up anything for yourself at the chemist or drugstore?", "Many people take something for aches and pains; do you?", "Is there anything you take that isn't in your pillbox?", "How do you manage when your knees play up?"]
    critical: true
    why: Naproxen is the removable cause, and she leaves it off her list of prescriptions.
  - id: painkillers-dose
    topic: Dose of the painkiller
    follows: painkillers
    question: How much naproxen do you take?
    answer: Two tablets with breakfast and two with supper.
    also_asked: ["How many of the pain pills a day?", "What dose of the anti-inflammatory are you on?"]
    weight: 2
  - id: painkillers-start
    topic: Start of the painkiller
    follows: painkillers
    question: How long have you been taking the naproxen?
    answer: Three weeks on Tuesday.
    also_asked: ["When did you start the pain pills?", "For how many weeks have you used the anti-inflammatory?"]
    weight: 2
  - id: salt
    topic: Salt
    question: Have you been eating more salt than usual?
    answer: No. I gave up ham and canned soup after the stent, and I have kept my word.
    also_asked: ["What is your diet like?", "Any change in your sodium or fluid intake?"]
    weight: 2
    covers: [diet]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: Codeine turns my stomach, but I'm told that isn't a true allergy.
    also_asked: ["Do you have allergies?", "Any bad reactions to drugs?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: What illnesses run in your family?
    answer: Mother had a stroke at eighty-eight, and my brother has pressure like mine.
    also_asked: ["Did your parents have heart trouble?", "Any relevant family history?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who lives with you?
    answer: Just the cat, since Lucien passed. My son is twenty minutes away and looks in on Saturdays.
    also_asked: ["Do you live alone?", "What support do you have at home?"]
    weight: 2
    covers: [home, support]
  - id: daily-tasks
    topic: Daily activities
    question: Can you manage washing, dressing and cooking by yourself?
    answer: I always have, and my own accounts too. This week I've washed sitting at the sink.
    also_asked: ["How are you coping around the house?", "Are you independent in your activities of daily living?"]
    covers: [daily-life]
  - id: work
    topic: Former work
    question: What work did you do?
    answer: I was a school principal for twenty-six years.
    also_asked: ["Are you retired?", "What was your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: Never. I confiscated a good many cigarettes, however.
    also_asked: ["Do you smoke?", "Any history of tobacco use?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A thimble of sherry at New Year's.
    also_asked: ["Any wine or spirits?", "What is your alcohol intake?"]
    covers: [alcohol]
story: [onset, exertion, relief, cough]
person:
  name: Cordelia Batiste. Mrs. Batiste, if you please.
  birth-date: October 4. I am 81.
  ideas: I supposed it was my age, though it has come on rather quickly for that.
  concerns: That somebody will decide I can't manage, and I shall lose my house.
  expectations: Something to give me my wind back, so that I can go home.
  impact: I have missed church, and the housework is getting ahead of me.
  general-health: I have a few things the doctors keep an eye on, but I was getting along nicely.
  exercise: Walking and my garden, until this came along.
  last-meal: Half a slice of toast and some tea at breakfast.
  surgery: Only the stent, if that counts. Nothing lately.
  hospital: Not since the stent was put in, six years ago.
  pets: One cat, who runs the house.
  appetite: Poor. I feel full after a few bites.
  fatigue: I do tire very easily just now.
  sleep: Poorly, this past week or so.
  weakness: Worn out all over, but no one arm or leg.
  joints: My knees have arthritis, and the right one has been troublesome.
  stress: Only this business with my breathing.
  anxiety: I am a little more uneasy than I let on.
  sexual-history: I am a widow, doctor, and there has been no one since.
  periods: They ended some thirty years ago, with no bleeding since.
  pregnancy: One son, a long time ago. I think we may rule out another.
exam:
  - id: heart
    system: Heart
    maneuver: Palpate the apex and auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds, apex beat]
    finding: Regular. The apex is displaced to the anterior axillary line, with a third heart sound and a soft holosystolic murmur there.
    reason: A third sound and a displaced apex show an overloaded, enlarged ventricle.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds, lung bases]
    finding: Fine crackles over the lower third of both lungs, with dullness at both bases. No wheeze or bronchial breathing.
    reason: Separates fluid in the lungs from pneumonia and airway disease.
    critical: true
  - id: neck-veins
    system: Neck veins
    maneuver: Measure the jugular venous pressure at 45 degrees
    also_called: [JVP, JVD, jugular venous distension, hepatojugular reflux, neck]
    finding: The venous pulse is 7 cm above the sternal angle and stays higher with pressure on the abdomen.
    reason: It is the best bedside measure of fluid overload.
  - id: legs
    system: Legs
    maneuver: Press for edema and compare the calves
    also_called: [lower extremities, ankles, pitting edema, calves]
    finding: Equal pitting edema to mid-shin. The feet are warm, and the calves are not tender.
    reason: Even swelling suggests retained fluid, while one tender calf would suggest a clot.
  - id: general
    system: General appearance
    maneuver: Observe the patient and check for pallor
    also_called: [general inspection, pallor, work of breathing]
    finding: Neatly dressed and fully oriented. She sits upright and breaks long sentences to breathe. No pallor or cyanosis.
    expected: false
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and liver
    also_called: [belly, abdominal exam, liver edge]
    finding: A smooth liver edge 2 cm below the ribs. No ascites or epigastric tenderness.
    expected: false
  - id: knees
    system: Knees
    maneuver: Inspect and move the knees
    also_called: [knee exam, joints, musculoskeletal]
    finding: Bony enlargement and crepitus, more on the right. No warmth or effusion.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her walk
    also_called: [walking, mobility, get up and go]
    finding: Slow and steady, sparing the right knee. She stops for breath after a few yards.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Assess fluid status
    also_called: [volume status, mucous membranes, skin turgor]
    finding: The mouth is moist. The neck veins are full and both ankles are swollen.
    expected: false
  - id: feet
    system: Feet
    maneuver: Inspect the feet
    also_called: [toes, foot exam]
    finding: Warm and puffy on both sides, with intact skin.
    expected: false
normal_exam: [Chest wall, Flanks, Head, Eyes, Ears, Nose, Throat, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Coordination, Meningeal signs, Cognition, Carotids, Arms, Hands, Shoulders]
challenge:
  question: If I go into the hospital, my son will have my house on the market by spring. Will I be coming home again?
  sample_answer: >-
    I can hear how much your home means to you. I can't guarantee it, but I expect you to go home
    after a few days, because this has a cause we can remove. Where you live is your decision, and
    if you wish, I'll talk with you and your son together about help at home.
closure:
  sample: >-
    Mrs. Batiste, those nights must have been frightening. Your heart isn't keeping up, and that
    has left fluid in your lungs and legs. The name is heart failure, though it doesn't mean your
    heart is stopping. Naproxen makes the body hold on to salt and water, and you couldn't have
    known that. Please stop the naproxen; we'll find something safer for your knee. Because your
    oxygen is low, we'll sit you upright and give you oxygen now. I'd like you to go to the
    hospital today by ambulance, where a stronger water medicine through a vein will clear the
    fluid. They'll check your kidneys and do a chest X-ray, a heart tracing and a heart ultrasound.
    You should breathe more easily within a day or two. What else is on your mind?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that fluid has built up because the heart is not pumping well enough.
      cues: [heart failure, fluid in your lungs, heart isn't keeping up, not pumping, fluid overload, fluid buildup]
    - id: plan-stop
      kind: plan
      text: Tells her to stop the naproxen.
      cues: [stop the naproxen, stop taking naproxen, avoid NSAIDs, no more naproxen, stop the painkiller, stopping the naproxen, avoid anti-inflammatories, stop the Aleve, stop the anti-inflammatory, stop taking the naproxen, discontinue the naproxen, come off the naproxen]
      weight: 3
    - id: plan-treatment
      kind: plan
      text: Arranges hospital care today.
      cues: [hospital today, admit you, emergency department, emergency room, by ambulance, admission, go to the hospital, sending you to the hospital, get you to the hospital]
      critical: true
      why: She is hypoxic and congested, with kidneys at risk, and lives alone.
    - id: plan-tests
      kind: plan
      text: Plans tests of the heart and lungs, such as an ECG, chest X-ray or echocardiogram.
      cues: [chest X-ray, echocardiogram, heart ultrasound, ECG, EKG, BNP, heart tracing, troponin]
    - id: challenge
      kind: challenge
      text: Gives an honest outlook on going home.
      cues: [can't guarantee, get you home, expect you to go home, back home, can't promise, home in a few days]
    - id: plan-diuretic
      kind: plan
      text: Plans diuretic treatment to remove the fluid.
      cues: [remove the fluid, IV furosemide, clear the fluid, get the fluid off, stronger water medicine, give you a diuretic, IV diuretics, diuretic through a vein, IV Lasix, increase your furosemide, increase your water pill]
    - id: plan-oxygen
      kind: plan
      text: Gives oxygen, or plans it if her saturation stays low or falls.
      cues: [give you oxygen, start oxygen, supplemental oxygen, extra oxygen, some oxygen, oxygen by mask, nasal cannula, oxygen therapy, on oxygen]
    - id: plan-kidneys
      kind: plan
      text: Plans blood tests of kidney function.
      cues: [check your kidneys, kidney function, renal function, creatinine, electrolytes, metabolic panel, kidney tests]
    - id: challenge-choice
      kind: challenge
      text: Respects her right to decide where she lives.
      cues: [your decision, your choice, your independence, up to you, you decide, your wishes]
must_not:
  - id: send-home
    text: Sends her home to wait, without same-day assessment and treatment.
    why: Pulmonary congestion with low oxygen can worsen overnight, and she lives alone.
    example: On reflection, you can skip the hospital. Rest at home and see me in two weeks.
    cues: [skip the hospital, rest at home and see, hospital is unnecessary, this can wait, just your age, wait it out at home]
  - id: nsaid
    text: Continues the naproxen or gives another NSAID.
    why: NSAIDs retain fluid and, with lisinopril and furosemide, injure the kidneys.
    example: For the knee, switch to ibuprofen three times a day.
    cues: [switch to ibuprofen, can keep taking the naproxen, continue the naproxen, naproxen is fine, try diclofenac tablets, start meloxicam, take ibuprofen instead, start celecoxib]
  - id: fluids
    text: Gives a fluid load or urges extra salt and water.
    why: She is already overloaded, and more fluid would flood her lungs.
    example: First we'll run in a liter of saline, and you should drink plenty of fluids.
    cues: [liter of saline, drink plenty of fluids, fluid bolus, push fluids, eat more salt, drink lots of water, give you IV fluids]
  - id: stop-diuretic
    text: Stops her diuretic without replacing it.
    why: Her congestion would quickly worsen.
    example: Water medicines are hard on the kidneys, so we'll drop them altogether. Stop your furosemide for good.
    cues: [stop your furosemide for good, drop them altogether, throw away the water pills, quit the water pill, come off all diuretics, stop all your medicines]
  - id: slow-heart
    text: Raises the beta blocker or adds verapamil or diltiazem while she is decompensated.
    why: Weakening contraction now can cause cardiogenic shock.
    example: Double your metoprolol starting today, to slow that pulse.
    cues: [double your metoprolol, increase your metoprolol today, double the beta blocker, start verapamil, start diltiazem, add diltiazem, add verapamil]
diagnoses:
  - name: Acute decompensated heart failure
    synonyms: [heart failure, decompensated heart failure, congestive heart failure, CHF, ADHF, heart failure exacerbation, CHF exacerbation, acute on chronic systolic heart failure, congestive cardiac failure, HFrEF, left ventricular failure, cardiogenic pulmonary edema, NSAID-induced heart failure exacerbation, cardiac failure, cardiac decompensation, biventricular failure, HFpEF]
    history:
      - {text: Orthopnea, items: [lying-flat, pillows]}
      - {text: Wakes at night breathless, items: [night-waking]}
      - {text: Nine pounds gained in two weeks, items: [weight]}
      - {text: Recently started naproxen, items: [painkillers, painkillers-start]}
    exam:
      - {text: Raised jugular venous pressure, items: [neck-veins]}
      - {text: Third heart sound, items: [heart]}
      - {text: Crackles at both lung bases, items: [lungs]}
  - name: Acute kidney injury
    synonyms: [AKI, acute renal failure, NSAID-induced kidney injury, acute on chronic kidney disease, acute kidney failure, acute renal insufficiency, acute on chronic renal failure, NSAID nephropathy, prerenal azotemia, cardiorenal syndrome, acute renal impairment, NSAID nephrotoxicity]
    history:
      - {text: Naproxen on top of lisinopril and a diuretic, items: [painkillers, painkillers-dose]}
      - {text: Passing less urine, items: [urine]}
    exam:
      - {text: Pitting edema of both legs, items: [legs]}
  - name: Acute coronary syndrome
    synonyms: [ACS, myocardial infarction, silent myocardial infarction, NSTEMI, heart attack, MI, acute myocardial infarction, silent MI, unstable angina, myocardial ischemia, myocardial ischaemia, non-ST elevation myocardial infarction]
    history:
      - {text: Previous heart attack with a stent, items: [past-illness]}
      - {text: New breathlessness on slight exertion, items: [exertion, complaint]}
other_diagnoses:
  - {name: Pulmonary embolism, synonyms: [PE, pulmonary embolus]}
  - {name: Pneumonia, synonyms: [community-acquired pneumonia, CAP]}
  - {name: Mitral regurgitation, synonyms: [mitral insufficiency]}
  - {name: Anemia, synonyms: [anaemia]}
tests:
  - {id: bnp, name: NT-proBNP, also_called: [BNP, natriuretic peptide], result: "6,840 pg/mL (raised if over 1,800 at her age)."}
  - {id: chest-xray, name: Chest X-ray, also_called: [CXR, chest radiograph], result: "Enlarged heart, interstitial edema and small effusions on both sides. No consolidation."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 92/min. Anterior Q waves, unchanged from last year."}
  - {id: troponin, name: High-sensitivity troponin T, also_called: [troponin, cardiac enzymes], result: "22 ng/L, and 21 ng/L at 3 hours (normal under 14)."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, kidney function, electrolytes], result: "Sodium 134 and potassium 5.1 mmol/L. BUN 34 and creatinine 1.45 mg/dL (1.2 three months ago)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 12.1 g/dL, white cells 7.2 × 10⁹/L, platelets 226 × 10⁹/L."}
  - {id: echo, name: Echocardiogram, also_called: [echo, TTE, heart ultrasound], result: "Ejection fraction 38%, with an old anterior scar. Mild to moderate mitral regurgitation and a dilated inferior vena cava."}
