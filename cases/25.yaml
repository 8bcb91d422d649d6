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
    also_asked: ["Is it getting worse?", "Is the weakness ascending?", "Is it moving up your legs?"]
    critical: true
  - id: symmetry
    topic: Symmetry
    question: Is it the same on both sides?
    answer: Exactly the same.
    also_asked: ["Is one leg worse?", "Is it symmetrical?"]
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
  - id: breathing
    topic: Breathing
    question: Are you having trouble breathing?
    answer: Not sitting up. Lying flat last night, I couldn't quite fill my lungs.
    also_asked: ["Do you get out of breath?", "Any dyspnea or orthopnea?"]
    critical: true
  - id: swallowing
    topic: Swallowing
    question: Can you swallow normally?
    answer: So far. I haven't choked on anything.
    also_asked: ["Do drinks go down the wrong way?", "Any dysphagia?"]
    critical: true
  - id: face
    topic: Face
    question: Have you noticed any change in your face or speech?
    answer: Toothpaste dribbled out when I rinsed today. My voice is the same.
    also_asked: ["Is your smile different?", "Any facial weakness or slurring?"]
  - id: vision
    topic: Vision
    question: Have you had double or blurred vision?
    answer: No, not now or ever.
    also_asked: ["Are your eyes okay?", "Any diplopia or drooping eyelids?"]
  - id: back-pain
    topic: Pain
    question: Do you have back pain?
    answer: A deep ache low down and in both thighs, worst at night. Urgent care called it a strain.
    also_asked: ["Does anything hurt?", "Any spinal or muscle pain?"]
  - id: injury
    topic: Injury
    follows: back-pain
    question: Have you injured your back or neck?
    answer: No. I haven't lifted anything or fallen.
    also_asked: ["Any accidents?", "Any recent trauma?"]
  - id: sphincters
    topic: Bladder and bowel
    question: Have you lost control of your bladder or bowels?
    answer: No, that all works, once I get there.
    also_asked: ["Any trouble peeing?", "Any incontinence or retention?"]
    critical: true
  - id: saddle
    topic: Saddle sensation
    question: Are you numb between your legs or around your bottom?
    answer: No, that feels normal.
    also_asked: ["Can you feel it when you wipe?", "Any saddle anesthesia?"]
  - id: autonomic
    topic: Autonomic symptoms
    question: Have you had palpitations or felt faint?
    answer: My heart gallops for no reason, and I break into a sweat sitting still.
    also_asked: ["Does your heart race?", "Any lightheadedness or abnormal sweating?"]
  - id: recent-illness
    topic: Recent infection
    question: Have you been ill in the past few weeks?
    answer: Oh. Yes, four days of cramps and terrible diarrhea, after some pink chicken at a cookout.
    also_asked: ["Any stomach bug or cold lately?", "Any preceding infection?", "Any recent diarrhea?"]
    critical: true
  - id: illness-when
    topic: Date of the infection
    follows: recent-illness
    question: When did you have the diarrhea?
    answer: Nearly three weeks ago. It cleared up without treatment.
    also_asked: ["How long ago was that bug?", "What was the interval since the gastroenteritis?"]
  - id: fever
    topic: Fever
    question: Have you had a fever this week?
    answer: No, I've checked twice.
    also_asked: ["Are you feeling hot or shivery?", "Are you febrile?"]
  - id: vaccines
    topic: Vaccines
    question: Have you had any recent vaccinations?
    answer: Not for a year. I had all the childhood ones.
    also_asked: ["Any shots lately?", "What is your immunization history?"]
  - id: ticks
    topic: Tick exposure
    question: Have you had a tick bite or a rash?
    answer: Neither. I haven't left the city since last year.
    also_asked: ["Been hiking or traveling?", "Any insect exposure?"]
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
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: None. One cesarean. No diabetes, cancer or nerve trouble.
    also_asked: ["Have you been healthy until now?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: Do you take any medication?
    answer: Only the ibuprofen they gave me for my back.
    also_asked: ["Are you on any pills?", "Any prescriptions or supplements?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to anything?
    answer: Horses, and nothing in a pharmacy.
    also_asked: ["Do any medicines cause a reaction?", "Any drug allergies?"]
  - id: alcohol
    topic: Alcohol
    question: How much do you drink?
    answer: Two or three glasses of wine in a month.
    also_asked: ["Any beer, wine or spirits?", "What is your alcohol use?"]
  - id: drugs
    topic: Tobacco and drugs
    question: Do you smoke or use any drugs?
    answer: No. Nothing smoked, injected or inhaled from a balloon.
    also_asked: ["Any cigarettes or laughing gas?", "Any recreational substances?"]
  - id: family
    topic: Family history
    question: Does anyone in your family have a nerve or muscle disease?
    answer: No. My parents are in their seventies and still go square dancing.
    also_asked: ["Does anything run in the family?", "Any neurologic family history?"]
  - id: home
    topic: Home
    question: Who is at home with you?
    answer: My son. He's nine. A neighbor has him until supper, and I haven't planned past that.
    also_asked: ["Does anyone depend on you?", "What is your living situation?"]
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
  items:
    - id: impression
      kind: impression
      text: Explains that her immune system is probably attacking her nerves.
      cues: [attacking your nerves, Guillain-Barré, Guillain-Barre, immune system, inflamed nerves]
    - id: plan-monitoring
      kind: plan
      text: Admits her for close monitoring of her breathing.
      cues: [monitor your breathing, intensive care, ICU, watch your breathing, vital capacity]
    - id: plan-tests
      kind: plan
      text: Plans a lumbar puncture or nerve conduction studies.
      cues: [spinal fluid, lumbar puncture, spinal tap, nerve conduction]
    - id: plan-treatment
      kind: plan
      text: Describes immune treatment.
      cues: [antibodies, immunoglobulin, IVIG, plasma exchange, plasmapheresis]
    - id: challenge
      kind: challenge
      text: Says honestly that she may get weaker and need help to breathe, and that most people recover.
      cues: [breathing machine, ventilator, breathing tube, help you breathe, most people recover]
diagnoses:
  - name: Guillain-Barré syndrome
    synonyms: [Guillain-Barre syndrome, GBS, acute inflammatory demyelinating polyneuropathy, AIDP]
    history:
      - {text: Ascending weakness over days, items: [spread]}
      - {text: Diarrhea three weeks ago, items: [recent-illness, illness-when]}
      - {text: Tingling feet and fingers, items: [complaint, hands]}
    exam:
      - {text: Absent leg reflexes, items: [reflexes]}
      - {text: Symmetric flaccid weakness, items: [motor]}
      - {text: Bilateral facial weakness, items: [cranial-nerves]}
  - name: Transverse myelitis
    synonyms: [acute myelitis, spinal cord inflammation]
    history:
      - {text: Weakness of both legs, items: [complaint, symmetry]}
      - {text: Recent infection, items: [recent-illness]}
    exam:
      - {text: Reduced sensation in both feet, items: [sensation]}
  - name: Spinal cord compression
    synonyms: [cord compression, compressive myelopathy]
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
