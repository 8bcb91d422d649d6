format: 2
id: "25"
title: Tingling feet and weak legs
specialty: Emergency medicine
setting: emergency
tags: [neurologic, rare]
patient:
  name: Odette Marchetti
  age: 42
  sex: female
  notes: >-
    Composed and observant, holding her fear on a short leash. An urgent care clinic sent her home
    two days ago, and she dreads being dismissed again. She has put last month's illness out of her
    mind and recalls it only if asked.
doorway:
  scenario: Odette Marchetti, a 42-year-old woman, is wheeled into the emergency department with tingling feet and weak legs.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 102/min, regular
    Respiratory rate: 20/min
    Blood pressure: 148/90 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain your concern and the plan.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you here?
    answer: My feet are fizzing and my legs won't do as they're told. This morning I couldn't get off the toilet.
    also_asked: ["What's been happening?", "What is your main symptom?"]
    weight: 1
  - id: onset
    topic: Onset
    question: When did this start?
    answer: The tingling began five days ago, in my toes. The weakness came two days after.
    also_asked: ["How long has it been going on?", "What was the first symptom, and when?"]
  - id: spread
    topic: Progression
    follows: onset
    question: Has it been spreading?
    answer: Upward, a bit every day, like wading into a lake. Ankles, then knees, now thighs.
    also_asked: ["Is it getting worse?", "Is the weakness ascending?", "Is it moving up your legs?", "How does today compare with the first day?", "Has it stayed where it started?", "Is more of you involved than before?", "How have things changed from day to day?"]
    critical: true
    why: Weakness that climbs over days is the hallmark, and its pace predicts the need for ventilation.
  - id: symmetry
    topic: Symmetry
    question: Is it the same on both sides?
    answer: Exactly the same.
    also_asked: ["Is one leg worse?", "Is it symmetrical?"]
    weight: 2
  - id: hands
    topic: Arms
    question: Are your hands or arms affected?
    answer: My fingertips started yesterday. I couldn't turn the key in my door.
    also_asked: ["How is your grip?", "Any upper limb symptoms?"]
  - id: walking
    topic: Walking
    question: Can you walk?
    answer: A few steps, hanging on to someone. My toes catch.
    also_asked: ["Can you stand or manage stairs?", "How is your mobility?"]
  - id: fatigability
    topic: Fluctuation
    question: Does the weakness improve with rest?
    answer: No. I wake up worse than I went to bed.
    also_asked: ["Is it worse at the end of the day?", "Is it fatigable?"]
    weight: 2
  - id: breathing
    topic: Breathing
    question: Are you having trouble breathing?
    answer: Not sitting up. Lying flat last night, I couldn't quite fill my lungs.
    also_asked: ["Do you get out of breath?", "Any dyspnea or orthopnea?", "Can you take a really deep breath?", "How is your chest when you lie down?", "Do you feel you are getting enough air?", "Do you run out of puff when you talk?", "Have you needed extra pillows?"]
    critical: true
    covers: [breathlessness]
    must_ask: true
    why: Breathlessness when lying flat warns of a failing diaphragm while oxygen levels are still normal.
  - id: swallowing
    topic: Swallowing
    question: Can you swallow normally?
    answer: So far. I haven't choked on anything.
    also_asked: ["Do drinks go down the wrong way?", "Any dysphagia?", "How are you managing with meals?", "Do you cough or splutter on your tea?", "Does food go down all right?", "Any trouble clearing your saliva?"]
    critical: true
    covers: [swallowing]
    why: Weak swallowing risks aspiration and may call for early intubation.
  - id: face
    topic: Face
    question: Have you noticed any change in your face or speech?
    answer: Toothpaste dribbled out when I rinsed today. My voice is the same.
    also_asked: ["Is your smile different?", "Any facial weakness or slurring?"]
    weight: 3
  - id: vision
    topic: Vision
    question: Have you had double or blurred vision?
    answer: No, not now or ever.
    also_asked: ["Are your eyes okay?", "Any diplopia or drooping eyelids?"]
    covers: [vision]
  - id: back-pain
    topic: Pain
    question: Do you have back pain?
    answer: A deep ache low down and in both thighs, worst at night. Urgent care called it a strain.
    also_asked: ["Does anything hurt?", "Any spinal or muscle pain?"]
    covers: [back-pain, joints]
  - id: injury
    topic: Injury
    follows: back-pain
    question: Have you injured your back or neck?
    answer: No. I haven't lifted anything or fallen.
    also_asked: ["Any accidents?", "Any recent trauma?"]
    covers: [injury]
  - id: sphincters
    topic: Bladder and bowel
    question: Have you lost control of your bladder or bowels?
    answer: No, that all works, once I get there.
    also_asked: ["Any trouble peeing?", "Any incontinence or retention?", "How are the waterworks?", "Have you had any accidents getting to the bathroom?", "Can you tell when you need to go?", "Some people with weak legs have trouble with the toilet, have you?"]
    critical: true
    why: Early loss of bladder or bowel control would point to the cord or cauda equina.
  - id: saddle
    topic: Saddle sensation
    question: Are you numb between your legs or around your bottom?
    answer: No, that feels normal.
    also_asked: ["Can you feel it when you wipe?", "Any saddle anesthesia?"]
    weight: 3
  - id: autonomic
    topic: Autonomic symptoms
    question: Have you had palpitations or felt faint?
    answer: My heart gallops for no reason, and I break into a sweat sitting still.
    also_asked: ["Does your heart race?", "Any lightheadedness or abnormal sweating?"]
    covers: [palpitations, sweats]
    weight: 3
  - id: recent-illness
    topic: Recent infection
    question: Have you been ill in the past few weeks?
    answer: Oh. Yes, four days of cramps and terrible diarrhea, after some pink chicken at a cookout.
    also_asked: ["Any stomach bug or cold lately?", "Any preceding infection?", "Any recent diarrhea?", "Were you under the weather before all this?", "Have you had an upset tummy in the last month?", "Has anything you ate disagreed with you lately?", "Did you come down with anything beforehand?"]
    critical: true
    covers: [recent-illness]
    why: Diarrhea a few weeks before suggests Campylobacter, the commonest trigger.
  - id: illness-when
    topic: Date of the infection
    follows: recent-illness
    question: When did you have the diarrhea?
    answer: Nearly three weeks ago. It cleared up without treatment.
    also_asked: ["How long ago was that bug?", "What was the interval since the gastroenteritis?"]
    weight: 2
  - id: fever
    topic: Fever
    question: Have you had a fever this week?
    answer: No, I've checked twice.
    also_asked: ["Are you feeling hot or shivery?", "Are you febrile?"]
    covers: [fever]
  - id: vaccines
    topic: Vaccines
    question: Have you had any recent vaccinations?
    answer: Not for a year. I had all the childhood ones.
    also_asked: ["Any shots lately?", "What is your immunization history?"]
    covers: [vaccines]
  - id: ticks
    topic: Tick exposure
    question: Have you had a tick bite or a rash?
    answer: Neither. I haven't left the city since last year.
    also_asked: ["Been hiking or traveling?", "Any insect exposure?"]
    covers: [travel]
    weight: 2
  - id: canned-food
    topic: Preserved food
    question: Have you eaten home-canned food?
    answer: No, nobody I know is that ambitious.
    also_asked: ["Any homemade preserves?", "Any food that could carry botulism?"]
  - id: work
    topic: Occupation
    question: What is your work?
    answer: I edit maps for the county, at a desk. No chemicals, unless you count toner.
    also_asked: ["Are you around toxins in your job?", "What is your occupation?"]
    covers: [work]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: None. One cesarean. No diabetes, cancer or nerve trouble.
    also_asked: ["Have you been healthy until now?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medication?
    answer: Only the ibuprofen they gave me for my back.
    also_asked: ["Are you on any pills?", "Any prescriptions or supplements?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Horses, and nothing in a pharmacy.
    also_asked: ["Do any medicines cause a reaction?", "Any drug allergies?"]
    covers: [allergies]
  - id: alcohol
    topic: Alcohol
    question: How much do you drink?
    answer: Two or three glasses of wine in a month.
    also_asked: ["Any beer, wine or spirits?", "What is your alcohol use?"]
    covers: [alcohol]
  - id: drugs
    topic: Tobacco and drugs
    question: Do you smoke or use any drugs?
    answer: No. Nothing smoked, injected or inhaled from a balloon.
    also_asked: ["Any cigarettes or laughing gas?", "Any recreational substances?"]
    covers: [drugs, smoking]
  - id: family
    topic: Family history
    question: Does anyone in your family have a nerve or muscle disease?
    answer: No. My parents are in their seventies and still go square dancing.
    also_asked: ["Does anything run in the family?", "Any neurologic family history?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who is at home with you?
    answer: My son. He's nine. A neighbor has him until supper, and I haven't planned past that.
    also_asked: ["Does anyone depend on you?", "What is your living situation?"]
    covers: [home]
story: [onset, walking, hands, back-pain]
person:
  name: Odette Marchetti.
  birth-date: June 17. I'm 42.
  ideas: Something with the nerves. I know it isn't a strained back.
  concerns: That I'll be sent home again, and end up paralyzed with a child to look after.
  expectations: To be taken seriously, and told the truth.
  impact: I can't get to work or look after my son properly. I can barely cross a room.
  general-health: Very good, as a rule.
  daily-life: School run, office, supper, homework. Until this week I needed no help with anything.
  support: A good neighbor. My parents would come, but they're hours away.
  diet: Ordinary. Meat, vegetables, a bit of everything.
  exercise: I used to walk to work, half an hour each way.
  last-meal: Toast and tea, about three hours ago.
  hospital: Only when my son was born.
  weakness: Yes, both legs. That's why I'm in this chair.
  numbness: Yes, my feet fizz and feel a little muffled.
  fatigue: Everything is an effort this week.
  sleep: Poorly, these last few nights. I ache.
  bowels: They're normal this week.
  belly-pain: Not this week.
  nausea: Not this week.
  stool-blood: None that I've seen.
  urine: It looks the same as ever, and doesn't burn.
  anxiety: I'm not an anxious person. I am frightened now.
  stress: Nothing unusual until this started.
  sexual-history: Nobody for over a year.
  periods: Regular. The last began two weeks ago.
  pregnancy: No chance of that. I've had the one pregnancy, my son.
exam:
  - id: motor
    system: Motor
    maneuver: Test tone and power in all four limbs
    also_called: [strength, muscle power, neurologic exam]
    finding: Reduced tone. On both sides, ankles 3/5, knees and hips 4-/5, grip 4/5 and shoulders 5/5. No wasting.
    reason: Establishes the pattern of weakness and a baseline for its progress.
  - id: reflexes
    system: Reflexes
    maneuver: Test tendon reflexes and plantar responses
    also_called: [deep tendon reflexes, DTRs, Babinski sign]
    finding: Knee and ankle reflexes are absent, and arm reflexes barely present. The toes go down.
    reason: Lost reflexes point to peripheral nerves rather than the brain or cord.
    critical: true
  - id: sensation
    system: Sensory
    maneuver: Test sensation in the limbs and look for a level on the trunk
    also_called: [sensation, pinprick, vibration sense, sensory level]
    finding: Vibration and light touch are mildly reduced to the ankles. No level on the trunk. Normal perineal sensation.
    reason: A sensory level or saddle loss would call for emergency spinal imaging.
  - id: cranial-nerves
    system: Cranial nerves
    maneuver: Test the pupils, eye movements, face and palate
    also_called: [facial strength, gag reflex, bulbar function]
    finding: Mild weakness of eye closure and lip seal on both sides. Normal pupils, eye movements and palate.
    reason: Facial and bulbar weakness warn of a threat to the airway.
  - id: respiratory
    system: Lungs
    maneuver: Listen, and assess cough and counting on one breath
    also_called: [respiratory exam, single breath count, breathing effort]
    finding: Clear lungs and a weak cough. She counts to 21 on one breath. No paradoxical abdominal movement.
    reason: The breathing muscles can fail while oxygen saturation is still normal.
    critical: true
  - id: heart
    system: Heart
    maneuver: Listen to the heart and follow the pulse
    also_called: [cardiac exam, heart sounds, pulse]
    finding: The rate wanders between 84 and 118/min at rest. No murmur.
    expected: false
  - id: spine
    system: Spine
    maneuver: Percuss the spine
    also_called: [back exam, spinal tenderness, vertebrae]
    finding: No focal tenderness.
    expected: false
  - id: skin
    system: Skin
    maneuver: Search the skin and scalp
    also_called: [tick check, rash, scalp]
    finding: No tick or rash.
    expected: false
  - id: gait
    system: Gait
    maneuver: With support, watch her stand and walk
    also_called: [walking, stand from a chair, heel and toe walking, Romberg test]
    finding: She cannot rise from the chair unaided. Held by a helper, she manages a few unsteady, high-stepping paces, with foot drop on both sides. She cannot walk on her heels or toes, or stand alone for Romberg's test.
    expected: false
  - id: coordination
    system: Coordination
    maneuver: Test finger-to-nose and heel-to-shin movements
    also_called: [cerebellar exam, finger to nose, heel to shin]
    finding: Finger-to-nose is accurate, without tremor. Heel-to-shin is slow and limited by weakness on both sides.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe her at rest
    also_called: [general look, alertness]
    finding: Alert and tense in a wheelchair, with little facial movement and a light sweat. She speaks in full sentences.
    expected: false
  - id: legs
    system: Legs
    maneuver: Inspect the legs and feet, and raise each straight leg
    also_called: [lower limbs, feet, straight leg raise]
    finding: Both feet hang down. No swelling, wasting or twitching. Raising either leg brings on an ache in the back and thigh.
    expected: false
  - id: hand-exam
    system: Hands
    maneuver: Inspect the hands and test fine movements
    also_called: [arms, upper limbs, dexterity]
    finding: No wasting or swelling. Grip is mildly weak on both sides, and she fumbles with a button.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Rectal, Groin, Ears, Nose, Throat, Thyroid, Lymph nodes, Cognition, Peripheral pulses, Carotids, Shoulders]
challenge:
  question: A week ago I was walking to work. Please don't soften it. How bad is this going to get?
  sample_answer: >-
    That is a frightening thing to face, and you deserve a straight answer. It may get worse for a few
    weeks, and about one person in four needs a breathing machine for a time. We will measure your
    breathing every few hours, so that we can act early. Most people recover and walk again, though it
    can take months.
closure:
  sample: >-
    Ms. Marchetti, I take this seriously, and I can see that you're scared. I think your immune
    system, stirred up by that stomach infection, is attacking your nerves. This is called
    Guillain-Barré syndrome. It may get worse before it gets better, so I want you in intensive care,
    where we can monitor your breathing and heart. A nerve specialist will see you today. We'll take
    a little spinal fluid and do electrical tests of the nerves. Treatment with antibodies through a
    drip speeds recovery. Tell us at once if breathing or swallowing gets harder. We'll help you
    arrange care for your son. What else is on your mind?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that her immune system is probably attacking her nerves.
      cues: [attacking your nerves, Guillain-Barré, Guillain-Barre, immune system, inflamed nerves, GBS, nerve inflammation, autoimmune]
    - id: plan-monitoring
      kind: plan
      text: Arranges close monitoring of her breathing.
      cues: [monitor your breathing, watch your breathing, vital capacity, measure your breathing, check your breathing, breathing tests, respiratory monitoring, spirometry]
      critical: true
      why: Her breathing muscles can fail within hours, before oxygen levels fall.
    - id: plan-tests
      kind: plan
      text: Plans a lumbar puncture or nerve conduction studies.
      cues: [spinal fluid, lumbar puncture, spinal tap, nerve conduction, EMG, electrical tests, CSF]
    - id: plan-treatment
      kind: plan
      text: Describes immune treatment.
      cues: [antibodies, immunoglobulin, IVIG, plasma exchange, plasmapheresis, immune globulin, immune treatment, filter your blood]
    - id: challenge
      kind: challenge
      text: Says honestly that she may get weaker and need help to breathe.
      cues: [breathing machine, ventilator, breathing tube, help you breathe, may get worse, could get weaker, intubation]
    - id: plan-admission
      kind: plan
      text: Admits her to the hospital.
      cues: [intensive care, ICU, admit, stay in the hospital, keep you in, high dependency, stay in hospital]
      critical: true
      why: She is weakening daily and can no longer walk alone.
    - id: plan-heart
      kind: plan
      text: Monitors her heart rhythm or blood pressure.
      cues: [breathing and heart, heart monitor, telemetry, cardiac monitoring, monitor your heart, watch your blood pressure, heart rhythm]
    - id: plan-neurology
      kind: plan
      text: Involves a neurologist today.
      cues: [nerve specialist, neurologist, neurology, neuro team, nerve doctor, specialist in nerves]
    - id: plan-warning
      kind: plan
      text: Tells her to report worse breathing or swallowing at once.
      cues: [tell us at once, swallowing gets harder, tell us right away, call button, tell the nurse, let us know immediately]
    - id: plan-son
      kind: plan
      text: Offers help with care for her son.
      cues: [care for your son, social worker, childcare, look after your son, someone for your son, call your neighbor]
    - id: challenge-hope
      kind: challenge
      text: Says that most people recover, without promising it.
      cues: [most people recover, most people get better, walk again, usually recover, good chance, most patients recover]
must_not:
  - id: send-home
    text: Sends her home, or to an outpatient appointment.
    why: She could stop breathing at home.
    example: You can go home and rest, and I'll arrange an outpatient neurology visit.
    cues: [you can go home and rest, you can go home today, outpatient neurology visit, I'm sending you home, come back next week, I'll discharge you today]
  - id: dismiss
    text: Puts the weakness down to anxiety or a back strain.
    why: It misses a progressive paralysis for the second time.
    example: This is just anxiety on top of a back strain, and it will pass if you stop dwelling on it.
    cues: [just anxiety, just a back strain, all in your head, just stress, nothing serious, only a pulled muscle]
  - id: ignore-breathing
    text: Tells her that breathlessness can be ignored, or that a normal oxygen level makes breathing checks needless.
    why: Saturation falls only late in neuromuscular respiratory failure.
    example: Your oxygen is normal, so ignore the breathlessness, even if it gets worse tonight.
    cues: [ignore the breathlessness, breathlessness is just nerves, breathing is nothing to worry about, skip the breathing checks, oxygen proves your breathing is fine, sleep through the breathlessness]
  - id: sedate
    text: Gives a sedative or muscle relaxant, other than for intubation or ventilation.
    why: It can tip weak breathing muscles into failure.
    example: I'll give you diazepam and a sleeping pill so that you stop noticing your breathing.
    cues: [give you diazepam, give you lorazepam, give you Valium, give you Ativan, give you a sedative to relax, take a sleeping pill, take a muscle relaxant]
  - id: steroids-instead
    text: Treats her with steroids in place of immunoglobulin or plasma exchange.
    why: Steroids do not work, and the time for effective treatment is lost.
    example: A course of prednisone is all the treatment you need, so we'll skip the antibody drip.
    cues: [prednisone is all the treatment, give you a course of prednisone, steroids will fix, steroids are all you need, steroids instead, treat this with steroids, start prednisolone]
diagnoses:
  - name: Guillain-Barré syndrome
    synonyms: [Guillain-Barre syndrome, GBS, acute inflammatory demyelinating polyneuropathy, AIDP, Guillain Barre, Landry-Guillain-Barré syndrome, acute inflammatory demyelinating polyradiculoneuropathy, acute inflammatory polyneuropathy, acute idiopathic polyneuritis, postinfectious polyneuropathy, Landry's ascending paralysis, acute polyradiculoneuritis, postinfectious polyneuritis, acute infective polyneuritis, postinfectious polyradiculoneuropathy]
    history:
      - {text: Ascending weakness over days, items: [spread]}
      - {text: Diarrhea three weeks ago, items: [recent-illness, illness-when]}
      - {text: Tingling feet and fingers, items: [complaint, hands]}
    exam:
      - {text: Absent leg reflexes, items: [reflexes]}
      - {text: Symmetric flaccid weakness, items: [motor]}
      - {text: Bilateral facial weakness, items: [cranial-nerves]}
  - name: Transverse myelitis
    synonyms: [acute myelitis, spinal cord inflammation, acute transverse myelitis, myelitis, postinfectious myelitis, inflammatory myelopathy, idiopathic transverse myelitis, parainfectious myelitis, ATM]
    history:
      - {text: Weakness of both legs, items: [complaint, symmetry]}
      - {text: Recent infection, items: [recent-illness]}
    exam:
      - {text: Reduced sensation in both feet, items: [sensation]}
  - name: Spinal cord compression
    synonyms: [cord compression, compressive myelopathy, acute spinal cord compression, compression of the spinal cord, epidural spinal cord compression, extradural cord compression, metastatic spinal cord compression, MSCC, compressive cord lesion]
    history:
      - {text: Back pain that is worst at night, items: [back-pain]}
      - {text: Progressive difficulty walking, items: [walking, spread]}
other_diagnoses:
  - {name: Myasthenia gravis, synonyms: [MG]}
  - {name: Tick paralysis, synonyms: [tick toxicosis]}
  - {name: Hypokalemic paralysis, synonyms: [hypokalemia]}
  - {name: Cauda equina syndrome, synonyms: [CES]}
  - {name: Botulism, synonyms: [foodborne botulism]}
tests:
  - {id: vital-capacity, name: Bedside vital capacity, also_called: [FVC, negative inspiratory force, spirometry], result: "1.7 L (26 mL/kg). Maximal inspiratory pressure -42 cmH2O."}
  - {id: csf, name: Lumbar puncture, also_called: [CSF analysis, spinal tap], result: "Protein 84 mg/dL (15 to 45), 2 white cells/µL, glucose 64 mg/dL."}
  - {id: ncs, name: Nerve conduction studies, also_called: [NCS, EMG], result: "Absent H reflexes, delayed F waves and prolonged distal motor latencies. The sural responses are spared."}
  - {id: mri, name: MRI of the spine, also_called: [spinal MRI], result: "Normal cord with no compression. The lumbar nerve roots enhance."}
  - {id: electrolytes, name: Electrolytes, also_called: [BMP, potassium], result: "Sodium 135 mmol/L, potassium 4.2 mmol/L, magnesium 2.0 mg/dL, phosphate 3.4 mg/dL."}
  - {id: ck, name: Creatine kinase, also_called: [CK, CPK], result: "112 U/L (30 to 170)."}
