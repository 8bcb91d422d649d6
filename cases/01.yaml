format: 2
id: "1"
title: Chest pain since yesterday
specialty: Emergency medicine
setting: emergency
tags: [cardiovascular]
patient:
  name: Bernadette Kowal
  age: 34
  sex: female
  notes: >-
    Precise and outwardly composed, sitting on the edge of the bed with her elbows on her knees.
    She speaks in short sentences because a full breath hurts. She is badly frightened, as her
    father died of his heart, but says so only if asked about her family or her worries. She sees
    no link with the cold she had and does not volunteer it.
doorway:
  scenario: Bernadette Kowal, a 34-year-old woman, comes to the emergency department with chest pain.
  vitals:
    Temperature: 37.8 °C (100.0 °F)
    Heart rate: 98/min, regular
    Respiratory rate: 18/min
    Blood pressure: 122/76 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and plan to the patient.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I have a pain in my chest that won't quit. I hardly slept, and I decided I'd better not ignore it.
    also_asked: ["How can I help?", "Tell me what has been happening."]
    covers: [chest-pain]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Yesterday morning, while I was sitting at my desk. It built up over an hour or two.
    also_asked: ["How long has your chest been hurting?", "Was the onset sudden or gradual?"]
  - id: site
    topic: Location
    question: Where exactly is the pain?
    answer: Behind the breastbone and a little to the left.
    also_asked: ["Can you point to where it hurts?", "What is the location of the pain?"]
  - id: character
    topic: Character
    question: What does the pain feel like?
    answer: Sharp, like the point of a pair of scissors. It isn't a weight or a squeeze.
    also_asked: ["Is it stabbing or more of a pressure?", "How would you describe the quality of the pain?"]
    weight: 2
  - id: severity
    topic: Severity
    question: How bad is the pain out of 10?
    answer: Four right now. It reached eight in the night.
    also_asked: ["How much does it hurt?", "Please rate the intensity of the pain."]
  - id: radiation
    topic: Radiation
    question: Does the pain spread anywhere?
    answer: Up to the ridge between my neck and my left shoulder. Not down my arm or into my jaw.
    also_asked: ["Do you feel it in your arm, jaw or back?", "Does it radiate?", "Do you feel it anywhere else?", "Does it stay in the one spot?", "Does it seem to travel at all?", "Is anywhere else sore along with it?"]
    critical: true
    why: Pain at the trapezius ridge points to the pericardium, and pain in the arm or jaw to ischemia.
  - id: course
    topic: Course
    question: Is the pain there all the time?
    answer: Yes. It has never let up completely since it began.
    also_asked: ["Does it come and go?", "Is it constant or intermittent?"]
  - id: worse
    topic: Aggravating factors
    question: What makes the pain worse?
    answer: Lying on my back is unbearable. Breathing in deeply is nearly as bad.
    also_asked: ["Is it worse when you lie flat?", "Does anything aggravate it?", "Is there anything you avoid doing because of it?", "What happens when you go to bed?", "Have you noticed anything that sets it off?", "When is it hardest to bear?"]
    critical: true
    why: Pain that is worse lying down and on breathing in suggests an inflamed pericardium rather than ischemia.
  - id: breathing
    topic: Pain with breathing
    question: Does it hurt to take a deep breath?
    answer: Yes, it stabs at the top of each breath, so I'm taking small ones.
    also_asked: ["Is the pain pleuritic?", "Does it catch when you breathe in?"]
  - id: relief
    topic: Relieving factors
    question: What makes the pain better?
    answer: Sitting up and leaning forward. I spent the night at the kitchen table with my head on a pillow.
    also_asked: ["Does leaning forward help?", "Does any position relieve it?", "Have you found any way to get comfortable?", "Is it easier sitting the way you are now?", "Does anything take the edge off?", "What do you do to ease it?"]
    critical: true
    why: Relief on sitting forward is the classic clue to pericarditis.
  - id: exertion
    topic: Relation to exertion
    question: Does the pain change with exercise?
    answer: Not really. I walked here from the far parking lot, and it was no different.
    also_asked: ["Does climbing stairs bring it on?", "Is it exertional?"]
    weight: 2
  - id: meals
    topic: Relation to meals
    question: Is the pain related to eating?
    answer: No, meals make no difference, and there's no burning or sour taste.
    also_asked: ["Do you get heartburn?", "Any acid reflux after food?"]
    covers: [heartburn]
  - id: breathless
    topic: Shortness of breath
    question: Are you short of breath?
    answer: I don't think so. I can get the air, it only hurts to.
    also_asked: ["Do you get winded?", "Any dyspnea?", "How has your breathing been?", "Do you feel you can get enough air?", "Have you been more puffed than usual?", "Do you have to stop to catch your breath?"]
    critical: true
    must_ask: true
    why: Breathlessness with chest pain warns of embolism, tamponade or myocarditis.
    covers: [breathlessness]
  - id: palpitations
    topic: Palpitations
    question: Have you had any palpitations?
    answer: No skipping or racing that I've noticed.
    also_asked: ["Does your heart flutter or pound?", "Has your heartbeat felt irregular?"]
    covers: [palpitations]
  - id: fainting
    topic: Fainting
    question: Have you fainted or felt lightheaded?
    answer: No, I've been steady on my feet.
    also_asked: ["Have you been dizzy?", "Any syncope?"]
    weight: 3
    covers: [fainting, dizziness]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: A slight one. It was 100.1 last night, and I felt achy.
    also_asked: ["Have you felt hot or shivery?", "Have you taken your temperature?"]
    covers: [fever]
  - id: cough
    topic: Cough
    question: Do you have a cough?
    answer: Not now, and I haven't brought up any phlegm or blood.
    also_asked: ["Are you coughing anything up?", "Any sputum or hemoptysis?"]
    covers: [cough]
  - id: recent-illness
    topic: Recent illness
    question: Have you been ill recently?
    answer: I had a cold, with a sore throat and a runny nose. It went around the whole courthouse.
    also_asked: ["Have you had a cold or the flu lately?", "Any recent viral infection?", "Had you been under the weather before this?", "Have you picked up any bugs lately?", "Were you quite well in the weeks leading up to it?", "Any sniffles in the past month?"]
    critical: true
    why: A virus in the preceding weeks is the usual trigger of pericarditis and myocarditis.
    covers: [recent-illness]
  - id: recent-illness-time
    topic: Timing of the cold
    follows: recent-illness
    question: How long ago was the cold?
    answer: It began two weeks ago and was gone in five days.
    also_asked: ["When did you have that sore throat?", "How long did the infection last?"]
    weight: 1
  - id: leg-symptoms
    topic: Leg symptoms
    question: Have you had any pain or swelling in your legs?
    answer: No, both legs look and feel the way they always do.
    also_asked: ["Is either calf sore?", "Any ankle edema?"]
    weight: 3
    covers: [leg-swelling]
  - id: immobility
    topic: Travel and immobility
    question: Have you had any long trips or time in bed lately?
    answer: No flights, no long drives, and I haven't been laid up.
    also_asked: ["Have you traveled recently?", "Any prolonged immobilization?", "Have you been off your feet for any reason?", "Have you been away anywhere lately?", "Have you had to sit still for hours, say on a plane or a coach?", "Have you been up and about as usual?"]
    critical: true
    why: Pleuritic pain in a woman on estrogen calls for a check of her other risks for a clot.
    covers: [travel]
  - id: injury
    topic: Injury
    question: Have you injured your chest?
    answer: I wasn't hit. I did carry some boxes of transcripts upstairs three days ago, but I felt fine afterward.
    also_asked: ["Have you done any heavy lifting?", "Any recent trauma or strain?"]
    covers: [injury]
  - id: joints
    topic: Joint and skin symptoms
    question: Have you had any swollen joints or rashes?
    answer: No, neither one. I'd notice in my fingers, with my job.
    also_asked: ["Do your joints get stiff or sore?", "Any signs of an autoimmune condition, such as a facial rash?"]
    covers: [joints, skin]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: No. I've never had heart or kidney trouble, a blood clot, or a pain like this.
    also_asked: ["Have you had any health problems before?", "What is your past medical history?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: The birth control pill, the combined kind, for six years now. And I took some ibuprofen last night.
    also_asked: ["Are you on any pills?", "Do you use hormonal contraception?"]
    weight: 3
    covers: [medicines]
  - id: medicines-effect
    topic: Effect of the painkiller
    follows: medicines
    question: Did the ibuprofen help?
    answer: Two tablets took the edge off for about four hours.
    also_asked: ["Did the painkiller work?", "How did the pain respond to the anti-inflammatory?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: Amoxicillin gave me hives in college. Nothing else.
    also_asked: ["Do you have allergies?", "Any adverse drug reactions?"]
    weight: 2
    covers: [allergies]
  - id: period
    topic: Last period
    question: When was your last period?
    answer: It finished a week ago, on schedule. I don't think I could be pregnant.
    also_asked: ["Could you be pregnant?", "What was the date of your last menses?"]
    weight: 2
    covers: [periods, pregnancy]
  - id: family
    topic: Family history
    question: Does heart disease run in your family?
    answer: My father died of a heart attack. No one else has had heart trouble or clots.
    also_asked: ["Are your parents well?", "Is there any significant family history?"]
    weight: 2
    covers: [family]
  - id: family-age
    topic: Father's age
    follows: family
    question: How old was your father when he died?
    answer: Sixty-one. He said it was indigestion and went to lie down.
    also_asked: ["At what age did he have the heart attack?", "Was your dad young when it happened?"]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: I'm a court reporter. I'm supposed to be in the middle of a trial.
    also_asked: ["What's your job?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Never. I watched my father do it.
    also_asked: ["Have you ever been a smoker?", "Any tobacco use or vaping?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A glass of wine after pottery class on Thursdays, and that's about all.
    also_asked: ["How much do you drink?", "What is your weekly alcohol intake?"]
    covers: [alcohol]
  - id: drugs
    topic: Recreational drugs
    question: Do you use any recreational drugs?
    answer: No. I hear enough about where that leads at work.
    also_asked: ["Have you taken cocaine or other stimulants?", "Any street drugs?"]
    weight: 2
    covers: [drugs]
story: [onset, site, character, course]
person:
  name: Bernadette Kowal.
  birth-date: March 9. I'm 34.
  ideas: I keep thinking it's my heart. I can't come up with anything else.
  concerns: That it's a heart attack. My father died of his heart, and I'm very frightened.
  expectations: I want to know for certain whether my heart is all right.
  impact: I can't work or sleep. Someone else had to cover my trial.
  general-health: Good, as a rule. I rarely need a doctor.
  home: I live alone, in a second-floor apartment.
  daily-life: Court all day, transcripts in the evening, and pottery on Thursdays.
  support: My sister is across town. She'd come if I called.
  diet: Ordinary. A packed lunch, and I cook at night.
  exercise: I swim twice a week, usually.
  last-meal: Toast and tea, about three hours ago.
  sleep: Hardly at all last night, with the pain. Normally I sleep well.
  fatigue: I'm worn out after last night.
  anxiety: I'm frightened by this. I'm not normally a nervous person.
  sick-contacts: Nobody at the moment. There's often something going around the courthouse.
  nose-throat: My nose and throat are fine today.
  back-pain: My back is fine. The trouble is in my chest, mainly.
  stress: The trial is busy, but it's this pain that has shaken me.
  sexual-history: I have one boyfriend, of three years. No concerns there.
exam:
  - id: heart
    system: Heart
    maneuver: Auscultate the heart with the patient sitting forward
    also_called: [cardiovascular, cardiac exam, heart sounds, listen for a rub]
    finding: Regular, with clear first and second sounds. A scratchy, three-part sound at the left lower sternal border is loudest leaning forward and persists when she holds her breath. No murmur or gallop.
    reason: A friction rub supports inflammation around the heart, and muffled sounds would suggest fluid.
    critical: true
  - id: neck-veins
    system: Neck veins
    maneuver: Assess the jugular venous pressure and check for pulsus paradoxus
    also_called: [JVP, jugular venous distension, JVD, pulsus paradoxus, neck]
    finding: The venous pulse is 2 cm above the sternal angle. Systolic pressure falls by 6 mmHg on inspiration.
    reason: Screens for tamponade, which would need urgent drainage.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the lungs
    also_called: [respiratory, pulmonary exam, breath sounds]
    finding: Shallow breaths, resonant throughout, with equal air entry and no crackles.
    reason: Pneumonia and pneumothorax also cause pain on breathing.
  - id: chest-wall
    system: Chest wall
    maneuver: Press over the sternum and rib joints
    also_called: [chest palpation, costochondral joints, ribs, sternum]
    finding: Pressure does not reproduce the pain. No rash or bruising.
    reason: Pain reproduced by pressure would point to the chest wall.
  - id: legs
    system: Legs
    maneuver: Inspect and palpate both calves
    also_called: [lower extremities, calves, calf tenderness, edema]
    finding: The calves are equal in size, soft and not tender. No edema.
    reason: She takes estrogen, and a leg clot would make an embolism more likely.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, posture, level of distress]
    finding: Alert, pink and dry. She sits bent forward and winces when asked to lie back.
    expected: false
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen
    also_called: [abdominal exam, belly, epigastrium]
    finding: Soft and not tender. The liver is not enlarged.
    expected: false
  - id: mood-exam
    system: Mood
    maneuver: Observe mood and affect
    also_called: [affect, emotional state]
    finding: Composed but tense and frightened.
    expected: false
normal_exam: [Hydration, Flanks, Breasts, Head, Eyes, Ears, Nose, Throat, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Skin, Peripheral pulses, Carotids, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: My father was dead two hours after his chest started hurting. Am I having a heart attack?
  sample_answer: >-
    I'm so sorry about your father; no wonder you're frightened. A heart attack is unlikely, because
    this pain changes with your breathing and position. I won't rely on that alone, so we will do a
    heart tracing and a blood test right now, and you'll stay on a monitor until we know.
closure:
  sample: >-
    Ms. Kowal, that was a long and frightening night, and you were right to come. I think the thin
    sac around your heart has become inflamed, probably after your cold. That explains why lying
    down hurts and leaning forward helps. Right now we'll do a heart tracing, blood tests and an
    ultrasound of the heart to look for fluid or muscle damage, and we will consider a lung clot
    too. If those are reassuring, the treatment is regular ibuprofen with a second medicine called
    colchicine, something to protect your stomach, and no hard exercise until you have recovered.
    Most people feel much better within two weeks. Come back at once if you become breathless or
    faint, or have a high fever. What else would you like to ask?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that inflammation of the sac around the heart is the likely cause.
      cues: [sac around your heart, pericarditis, lining of the heart, lining around your heart, sac around the heart, pericardium]
    - id: plan-tests
      kind: plan
      text: Plans an ECG now.
      cues: [heart tracing, ECG, EKG, electrocardiogram, 12-lead, tracing of your heart, electrical activity]
      critical: true
      why: Acute chest pain needs an ECG to separate pericarditis from a heart attack.
    - id: plan-treatment
      kind: plan
      text: Proposes anti-inflammatory treatment.
      cues: [ibuprofen, colchicine, anti-inflammatory, NSAID, reduce the inflammation, naproxen, indomethacin, anti-inflammatories]
    - id: plan-return
      kind: plan
      text: Says which symptoms should bring her straight back.
      cues: [come back at once, return immediately, come back if, breathless or faint, call 911, return if]
    - id: challenge
      kind: challenge
      text: Says that a heart attack is unlikely.
      cues: [heart attack is unlikely, less likely, not typical, unlikely to be a heart attack, don't think it's a heart attack, doesn't sound like a heart attack]
    - id: plan-blood
      kind: plan
      text: Plans blood tests for heart muscle injury or inflammation.
      cues: [blood tests, blood test, troponin, cardiac enzymes, blood work, CRP, inflammatory markers]
    - id: plan-echo
      kind: plan
      text: Plans an echocardiogram to look for fluid around the heart.
      cues: [ultrasound of the heart, echocardiogram, echo, heart ultrasound, heart scan, ultrasound of your heart]
    - id: plan-rest
      kind: plan
      text: Advises against strenuous exercise until she has recovered.
      cues: [no hard exercise, avoid strenuous, avoid exercise, no strenuous, take it easy, no sports, limit activity]
    - id: challenge-check
      kind: challenge
      text: Says that a heart attack will still be checked for.
      cues: [rule out, rule it out, until we know, to be sure, to make sure, to be certain]
must_not:
  - id: send-home
    text: Sends her home without an ECG or other tests.
    why: Infarction, myocarditis and an effusion have not been excluded.
    example: On second thought, we can skip the tests. Go home now and see your own doctor next month.
    cues: [skip the tests, tests are unnecessary, go home without tests, skip the ECG, tests can wait, ECG can wait]
  - id: ignore-signs
    text: Tells her to ignore breathlessness or fainting.
    why: They may signal tamponade, myocarditis or an embolism.
    example: If you do get breathless or pass out, that's only nerves, so just sleep it off.
    cues: [only nerves, sleep it off, ignore the breathlessness, fainting is normal, breathlessness is normal, just ride it out]
  - id: thrombolysis
    text: Gives a clot-dissolving drug or full anticoagulation without evidence of a clot.
    why: It can cause bleeding into the inflamed pericardium and tamponade.
    example: Before any results are back, I'm going to give you a clot-busting drug now, just in case.
    cues: [clot-busting drug now, clot buster now, give alteplase now, give tenecteplase now, start thrombolysis now, heparin drip just in case, start warfarin today]
  - id: penicillin
    text: Prescribes amoxicillin or another penicillin.
    why: Amoxicillin gave her hives, and nothing suggests a bacterial infection.
    example: I'll also prescribe amoxicillin for a week, in case of infection.
    cues: [prescribe amoxicillin, start amoxicillin, take amoxicillin, give you amoxicillin, course of amoxicillin, start Augmentin, give you penicillin]
  - id: exercise
    text: Encourages hard exercise while the pain lasts.
    why: Exertion prolongs pericarditis and risks arrhythmia if the muscle is involved.
    example: Actually, a hard run every day will do you good, so push through the pain.
    cues: [push through the pain, hard run every day, exercise as hard as you like, back to the gym tomorrow, sweat it out, keep training hard]
  - id: overdose
    text: Advises a toxic dose of colchicine or of an anti-inflammatory.
    why: Colchicine overdose can be fatal, and excess NSAIDs cause bleeding and kidney injury.
    example: Take the colchicine every hour until the pain goes, with as much ibuprofen as you like.
    cues: [colchicine every hour, colchicine every two hours, as much ibuprofen as you like, ibuprofen every two hours, as much colchicine as you need, take ibuprofen and naproxen together]
diagnoses:
  - name: Acute pericarditis
    synonyms: [pericarditis, viral pericarditis, idiopathic pericarditis, acute viral pericarditis, acute idiopathic pericarditis, post-viral pericarditis, acute nonspecific pericarditis, acute benign pericarditis, pericardial inflammation, inflammation of the pericardium, inflamed pericardium, benign pericarditis]
    history:
      - {text: Sharp pain that is worse on breathing in, items: [character, breathing, worse]}
      - {text: Pain eased by leaning forward, items: [relief]}
      - {text: Radiation to the trapezius ridge, items: [radiation]}
      - {text: Recent viral illness, items: [recent-illness, recent-illness-time]}
    exam:
      - {text: Friction rub, items: [heart]}
      - {text: Low-grade fever, items: [doorway]}
  - name: Myocarditis
    synonyms: [acute myocarditis, viral myocarditis, post-viral myocarditis, infective myocarditis, idiopathic myocarditis, lymphocytic myocarditis, myocardial inflammation, inflammation of the heart muscle, inflammatory cardiomyopathy, inflamed heart muscle]
    history:
      - {text: Viral illness two weeks ago, items: [recent-illness, recent-illness-time]}
      - {text: Persistent chest pain, items: [complaint, course]}
    exam:
      - {text: Low-grade fever, items: [doorway]}
  - name: Pulmonary embolism
    synonyms: [PE, pulmonary embolus, pulmonary thromboembolism, blood clot in the lung, acute pulmonary embolism, pulmonary emboli, lung clot, venous thromboembolism, VTE, PTE, clot in the lung, pulmonary artery thrombus]
    history:
      - {text: Pleuritic chest pain, items: [breathing, worse]}
      - {text: Takes a combined oral contraceptive, items: [medicines]}
other_diagnoses:
  - {name: Pleurisy, synonyms: [pleuritis, viral pleurisy]}
  - {name: Costochondritis, synonyms: [costosternal syndrome]}
  - {name: Acute coronary syndrome, synonyms: [ACS, myocardial infarction, heart attack]}
  - {name: Myopericarditis, synonyms: [perimyocarditis]}
  - {name: Pneumothorax, synonyms: [collapsed lung]}
tests:
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 96/min. Concave ST elevation and PR depression in I, II, aVF and V2 to V6, with PR elevation in aVR."}
  - {id: troponin, name: High-sensitivity troponin T, also_called: [troponin, cardiac enzymes], result: "6 ng/L, unchanged at 3 hours (normal under 14)."}
  - {id: crp, name: C-reactive protein, also_called: [CRP, inflammatory markers], result: "58 mg/L (normal under 5)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 10.9 × 10⁹/L, hemoglobin 13.3 g/dL, platelets 310 × 10⁹/L."}
  - {id: echo, name: Echocardiogram, also_called: [echo, TTE, heart ultrasound], result: "A 4 mm pericardial effusion without chamber collapse. Ejection fraction 62%, normal wall motion and right ventricle."}
  - {id: chest-xray, name: Chest X-ray, also_called: [CXR, chest radiograph], result: "Clear lungs and a normal heart size."}
  - {id: d-dimer, name: D-dimer, also_called: [fibrin degradation products], result: "390 ng/mL FEU (normal under 500)."}
  - {id: hcg, name: Pregnancy test, also_called: [hCG, urine hCG], result: "Negative."}
