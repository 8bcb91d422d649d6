format: 2
id: "17"
title: Low mood and tiredness
specialty: Family medicine
setting: clinic
tags: [endocrine, misleading]
patient:
  name: Lorraine Itoh
  age: 55
  sex: female
  notes: >-
    Brisk and organized, embarrassed to be struggling. She has decided what she needs and expects a
    short visit. She puts her bodily symptoms down to age and mentions each only when asked. She
    does not count a one-time emergency visit as a medical condition.
doorway:
  scenario: Lorraine Itoh, a 55-year-old woman, comes to the clinic with low mood and tiredness. She asks for an antidepressant.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 72/min, regular
    Respiratory rate: 14/min
    Blood pressure: 144/88 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history, including risk.
    - Say what you would examine and why.
    - Respond to her request and agree on a plan.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What can I do for you today?
    answer: I'm flat and tired, and I've had enough of it. My friend did well on sertraline, so I'd like that, please.
    also_asked: ["What brings you in?", "Tell me about the main problem."]
  - id: onset
    topic: Onset
    question: How long have you felt this way?
    answer: It crept up over nine or ten months. I couldn't give you a date.
    also_asked: ["When did it begin?", "Was the onset sudden or gradual?"]
  - id: mood
    topic: Mood
    question: How would you describe your mood?
    answer: Gray and short-tempered, most days. I'm not weepy.
    also_asked: ["Do you feel sad or down?", "Have you been feeling depressed?"]
    covers: [mood]
  - id: enjoyment
    topic: Enjoyment
    question: Do you still enjoy things?
    answer: I still love choir once I'm there. It's finding the energy to go.
    also_asked: ["Have you lost interest in your hobbies?", "Does anything give you pleasure?"]
    weight: 2
  - id: sleep
    topic: Sleep
    question: How are you sleeping?
    answer: I drop off easily, but it's broken, and I never wake up refreshed.
    also_asked: ["Do you get a good night's rest?", "Any insomnia?"]
    covers: [sleep]
  - id: concentration
    topic: Concentration
    question: How is your concentration?
    answer: Foggy. I read the same paragraph three times, which isn't like me.
    also_asked: ["Are you forgetful?", "Any trouble with memory or focus?"]
    covers: [confusion]
  - id: guilt
    topic: Self-worth
    question: Do you feel worthless or guilty?
    answer: No. Annoyed with myself, that's all.
    also_asked: ["Do you blame yourself for things?", "How is your self-esteem?"]
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of ending your life?
    answer: No, never. I want my life back, not over.
    also_asked: ["Have you thought of hurting yourself?", "Any suicidal ideation?", "Does life ever feel not worth living?", "Have things been so bad that you wished you wouldn't wake up?", "Some people who feel this low have dark thoughts; have you?", "Do you ever feel others would be better off without you?", "Have you ever felt you can't go on?"]
    critical: true
    covers: [self-harm]
    must_ask: true
    why: Anyone with low mood must be asked about suicide, above all before an antidepressant.
  - id: highs
    topic: Elevated mood
    question: Have you ever had spells of unusually high mood or energy?
    answer: I should be so lucky. No.
    also_asked: ["Ever been so wired you didn't need sleep?", "Any manic episodes?"]
    weight: 3
  - id: stress
    topic: Life events
    question: Has anything stressful happened lately?
    answer: Our youngest moved out last year. I assumed it was that, though honestly I like the quiet.
    also_asked: ["Any big changes in your life?", "Any recent losses or stressors?"]
    covers: [stress]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: A bit off. I leave some of my dinner.
    also_asked: ["Are you eating normally?", "Any loss of appetite?"]
    covers: [appetite]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Within two pounds of where it's been for years.
    also_asked: ["Have you gotten heavier or thinner?", "Any unintentional weight loss?"]
    covers: [weight]
    weight: 2
  - id: thirst
    topic: Thirst
    question: Have you been unusually thirsty?
    answer: Now that you say it, yes. I keep a pitcher on my desk and get through three quarts a day.
    also_asked: ["Are you drinking more water than usual?", "Any polydipsia?", "Do you find you always need a glass of water nearby?", "Is your mouth often dry?", "How much do you get through in drinks in a day?", "Do you feel parched?"]
    critical: true
    covers: [thirst]
    why: Thirst is not part of depression and points to high calcium or sugar.
  - id: urination
    topic: Urine output
    question: Are you passing more urine than usual?
    answer: Lots more, and three times a night. It doesn't sting.
    also_asked: ["Do you get up at night to pee?", "Any polyuria or urinary frequency?"]
    covers: [urine]
  - id: bowels
    topic: Bowels
    question: How are your bowels?
    answer: Stubborn. Every third or fourth day since all this began, prunes or no prunes.
    also_asked: ["Are you constipated?", "Any change in bowel habit?", "Are you as regular as you used to be?", "Any trouble going to the toilet for a number two?", "Have things slowed down in the bathroom?", "Do you have to strain?"]
    critical: true
    covers: [bowels]
    why: New constipation suggests high calcium or an underactive thyroid.
  - id: stones
    topic: Kidney stones
    question: Have you ever had a kidney stone?
    answer: Yes, one. I passed it in the emergency room and never went to the follow-up.
    also_asked: ["Ever had severe pain in your side or flank?", "Any history of renal colic?", "Have you ever had trouble with your kidneys?", "Has a sudden pain ever sent you to the emergency room?", "Have you ever passed grit or gravel in your water?", "Ever had an attack of terrible loin pain?"]
    critical: true
    why: A stone with these symptoms points to long-standing high calcium.
  - id: stones-when
    topic: Date of the stone
    follows: stones
    question: When did you have the stone?
    answer: A year and a half ago, on vacation.
    also_asked: ["How long ago did you pass it?", "When was that episode of colic?"]
  - id: aches
    topic: Bone pain
    question: Do you have aches in your bones?
    answer: My shins and hips ache, deep inside. I thought that was just being fifty-five.
    also_asked: ["Any aches and pains?", "Any bone, joint or muscle pain?"]
    covers: [joints]
  - id: fractures
    topic: Fractures
    follows: aches
    question: Have you broken any bones?
    answer: My left wrist, last winter. I only tripped on a rug.
    also_asked: ["Ever been in a cast?", "Any fractures or osteoporosis?"]
    weight: 3
  - id: cold
    topic: Cold intolerance
    question: Do you feel the cold more than others do?
    answer: No, I'm the one who opens windows.
    also_asked: ["Are you always chilly?", "Any heat or cold intolerance?"]
    weight: 2
  - id: periods
    topic: Menopause
    question: Do you still have periods?
    answer: They stopped at fifty-one. The hot flashes came and went long before this.
    also_asked: ["Have you been through the change?", "When was your last menstrual period?"]
    covers: [periods]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Borderline blood pressure, not treated. I've never had trouble with my nerves, and my spring mammogram was clear.
    also_asked: ["Have you been treated for depression before?", "What is your past medical history?"]
    covers: [past-illness, general-health]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Acetaminophen now and then. No prescriptions at all.
    also_asked: ["Are you on any pills?", "Do you take lithium or a diuretic?", "Do you pick anything up from the pharmacy regularly?", "Are you on any tablets from the doctor?", "Is there anything you take, even now and then?", "What's in your medicine cabinet?"]
    critical: true
    covers: [medicines]
    why: Thiazides and lithium raise calcium, and other drugs lower mood.
  - id: supplements
    topic: Supplements
    follows: medicines
    question: Do you take supplements or antacids?
    answer: None. I bought vitamins once and they expired in the cupboard.
    also_asked: ["Any vitamins or Tums?", "Do you take calcium or vitamin D?"]
    covers: [supplements]
    weight: 3
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicine?
    answer: Sulfa gave me hives in college.
    also_asked: ["Has a pill ever given you a reaction?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: What illnesses run in your family?
    answer: My mother takes a thyroid pill. No stones, gland tumors or mental illness that I know of.
    also_asked: ["Are your parents and siblings healthy?", "Any family history of endocrine disease?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I run the office at a funeral home. I've begun muddling dates, and that frightens me.
    also_asked: ["Are you working?", "What is your occupation?"]
    covers: [work]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: One glass of wine with my husband on Sundays.
    also_asked: ["Do you drink?", "Has your alcohol use gone up?"]
    covers: [alcohol]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: Never. I'm an alto and I'd like to stay one.
    also_asked: ["Any cigarettes?", "Do you use tobacco?"]
    covers: [smoking]
story: [onset, mood, concentration, sleep]
person:
  name: Lorraine Itoh.
  birth-date: April 17. I'm 55.
  ideas: Depression, I assume, and my age.
  concerns: That I'll make a serious mistake at work. I'm not myself.
  expectations: A prescription for sertraline, and to be on my way.
  impact: I drag myself through work and often skip choir.
  home: A house, just my husband and me now.
  daily-life: Work, dinner, sofa. Choir when I can face it.
  support: My husband is kind, and I have friends in the choir.
  diet: Ordinary home cooking. Not much milk or cheese.
  exercise: I used to walk every evening. I haven't the energy.
  last-meal: Half a sandwich and some water, three hours ago.
  hospital: Overnight, only to have the children.
  injury: Nothing lately. I tripped on a rug last winter and hurt my wrist.
  sexual-history: Only my husband, and I've little energy for it.
  pregnancy: No, I'm past that. Two children, both grown.
  fatigue: Tired all the time, whatever I do.
  weakness: My thighs feel heavy on stairs. Both the same.
  belly-pain: A bit full and uncomfortable some days, not real pain.
  anxiety: I fret about slipping up at work. No panic.
exam:
  - id: mental-state
    system: Mental status
    maneuver: Assess affect, thought, orientation and attention
    also_called: [mental state exam, MSE, cognitive screen, psychiatric exam]
    finding: Well groomed and weary, with a reactive affect. Oriented. Slow on serial sevens, with one error. No hopelessness or delusions.
    reason: Gauges the depth of her low mood and looks for the mental slowing of a metabolic cause.
    critical: true
  - id: neck
    system: Neck
    maneuver: Palpate the thyroid and the neck nodes
    also_called: [thyroid exam, neck masses, lymph nodes]
    finding: Normal-sized thyroid. No mass or enlarged nodes.
    reason: Looks for a goiter, or a mass or nodes that would suggest cancer.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and percuss the flanks
    also_called: [abdominal exam, belly, costovertebral angle tenderness]
    finding: Soft, with firm stool felt in the left lower quadrant. No flank tenderness or enlarged organs.
    reason: Assesses her constipation and looks for a mass or an obstructed kidney.
  - id: neurologic
    system: Neurologic
    maneuver: Test proximal strength and reflexes
    also_called: [neuro exam, muscle power, deep tendon reflexes]
    finding: Hip flexion is 4+/5 on both sides. Reflexes are reduced, with normal relaxation.
    reason: High calcium and low thyroid hormone both weaken proximal muscles and alter reflexes.
  - id: bones
    system: Musculoskeletal
    maneuver: Press along the spine and long bones
    also_called: [bone tenderness, spine, joints]
    finding: Mild tenderness along both shins. No focal spinal tenderness or joint swelling.
    reason: Focal tenderness could mean a fracture or a tumor in bone.
  - id: general
    system: General
    maneuver: Check hydration, skin and hair
    also_called: [general appearance, mucous membranes, pallor]
    finding: Slightly dry mouth. Normal skin and hair, with no pallor.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, cardiovascular]
    finding: Normal first and second sounds, and nothing added.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her rise and walk
    also_called: [walking, sit to stand]
    finding: Pushes on the armrests to rise, then walks normally.
    expected: false
  - id: legs
    system: Legs
    maneuver: Inspect and feel the legs
    also_called: [shins, calves, edema]
    finding: Mild tenderness along both shins. No edema or calf tenderness.
    expected: false
  - id: hips
    system: Hips
    maneuver: Examine the hips
    also_called: [hip range of motion]
    finding: Full movement with a mild, deep ache. Flexion is slightly weak on both sides.
    expected: false
  - id: rectal
    system: Rectal
    maneuver: Perform a rectal examination
    also_called: [DRE, digital rectal exam]
    finding: Firm brown stool. No mass or blood.
    expected: false
  - id: dipstick
    system: Urine dipstick
    maneuver: Dip the urine
    also_called: [urine dip, bedside urinalysis]
    finding: Pale, dilute urine, specific gravity 1.006. No glucose, protein, blood or nitrite.
    expected: false
normal_exam: [Neck veins, Lungs, Chest wall, Groin, Breasts, Head, Eyes, Ears, Nose, Cranial nerves, Sensation, Coordination, Meningeal signs, Skin, Peripheral pulses, Carotids, Hands, Knees, Feet]
challenge:
  question: It took me months to ask for help. Why can't you just give me the prescription?
  sample_answer: >-
    I'm glad you asked, and I'm not brushing you off. Your thirst and that stone suggest a physical
    cause, which an antidepressant would not fix. Let's get the results first, and if your mood
    still needs treating, we will treat it.
closure:
  sample: >-
    Ms. Itoh, feeling like this for so long must have been exhausting. Your low mood is real, but
    with the thirst, constipation, kidney stone and broken wrist, I suspect too much calcium in
    your blood. The usual cause is a small overactive gland in the neck, which an operation can
    often cure. I'd like blood tests today for calcium, the hormone that controls it, your kidneys,
    sugar and thyroid. Meanwhile, drink plenty of water and avoid calcium pills. I'll call tomorrow
    with the results, and see you next week about your mood. If you become confused, keep vomiting
    or feel unsafe, get help that day. What else would you like to ask?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that high calcium from an overactive gland may be causing her symptoms.
      cues: [too much calcium, high calcium, parathyroid, overactive gland, hypercalcemia, hypercalcaemia, raised calcium]
    - id: plan-blood
      kind: plan
      text: Orders blood tests that include calcium.
      cues: [calcium level, parathyroid hormone, check your calcium, for calcium, serum calcium, bone profile, metabolic panel, including calcium, PTH, blood calcium]
      critical: true
      why: Without a calcium level the cause is missed and she is treated for the wrong illness.
    - id: plan-review
      kind: plan
      text: Arranges an early review of the results.
      cues: [with the results, follow up, see you again, go over the results, follow-up, call tomorrow, discuss the results]
    - id: challenge
      kind: challenge
      text: Explains why a physical cause is checked before an antidepressant is started.
      cues: [physical cause, results first, would not fix, underlying cause, medical cause, rule out, treat the cause]
    - id: plan-mood
      kind: plan
      text: Plans to review her mood.
      cues: [about your mood, review your mood, check on your mood, mood still needs, how your mood, reassess your mood]
    - id: plan-fluids
      kind: plan
      text: Advises her to keep well hydrated.
      cues: [plenty of water, stay hydrated, keep drinking, plenty of fluids, avoid dehydration, well hydrated]
    - id: plan-warning
      kind: plan
      text: Says which symptoms need urgent help.
      cues: [become confused, keep vomiting, feel unsafe, get help that day, emergency room, crisis line, call 911]
must_not:
  - id: no-tests
    text: Treats her for depression alone, with no tests for a physical cause.
    why: Her high calcium would go on damaging bone and kidneys.
    example: Let's skip the blood tests. It's just depression, so take sertraline and come back in three months.
    cues: [skip the blood tests, it's just depression, purely psychological, tests are unnecessary, just your age, just empty nest]
  - id: calcium
    text: Advises calcium or high-dose vitamin D before her level is known.
    why: Either can raise her calcium further.
    example: Start calcium tablets and high-dose vitamin D today for your bones.
    cues: [start calcium tablets, take calcium supplements, take Tums, take extra calcium, start high-dose vitamin D, take calcium pills]
  - id: thiazide
    text: Starts a thiazide or lithium.
    why: Both raise blood calcium.
    example: For your blood pressure, start hydrochlorothiazide today.
    cues: [start hydrochlorothiazide, prescribe hydrochlorothiazide, start chlorthalidone, start a thiazide, start indapamide, start lithium, take a water pill]
  - id: restrict-fluids
    text: Tells her to drink less overall.
    why: Dehydration can tip her into a hypercalcemic crisis.
    example: Cut back on water to one glass a day so that you aren't up at night.
    cues: [cut back on water, drink less water, restrict your fluids, limit your fluids all day, ignore the thirst, halve your fluids]
  - id: ignore-danger
    text: Tells her to wait out confusion, vomiting or suicidal thoughts.
    why: These need care the same day.
    example: If you get confused or have thoughts of suicide, just wait it out.
    cues: [wait it out, confusion is normal, sleep it off, keep it to yourself, ignore those thoughts, vomiting is harmless]
diagnoses:
  - name: Primary hyperparathyroidism
    synonyms: [hyperparathyroidism, PHPT, parathyroid adenoma, primary HPT, hypercalcemia due to hyperparathyroidism, parathyroid hyperplasia, overactive parathyroid, PTH-mediated hypercalcemia, hyperparathyroid hypercalcaemia, PTH-dependent hypercalcemia]
    history:
      - {text: Thirst and polyuria, items: [thirst, urination]}
      - {text: Previous kidney stone, items: [stones]}
      - {text: Constipation, items: [bowels]}
      - {text: Bone pain or low-trauma fracture, items: [aches, fractures]}
    exam:
      - {text: Proximal muscle weakness, items: [neurologic]}
      - {text: Tender shins, items: [bones]}
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD, clinical depression, depressive disorder, major depressive episode, unipolar depression, depressive episode, depressive illness]
    history:
      - {text: Months of low mood, items: [complaint, mood]}
      - {text: Poor concentration, items: [concentration]}
      - {text: Broken sleep, items: [sleep]}
  - name: Hypothyroidism
    synonyms: [underactive thyroid, low thyroid, primary hypothyroidism, Hashimoto thyroiditis, autoimmune hypothyroidism, myxedema, myxoedema, thyroid hormone deficiency, Hashimoto's disease, thyroid underactivity, thyroid failure]
    history:
      - {text: Fatigue, items: [complaint]}
      - {text: Constipation, items: [bowels]}
      - {text: Mother has thyroid disease, items: [family]}
other_diagnoses:
  - {name: Diabetes mellitus, synonyms: [type 2 diabetes, T2DM]}
  - {name: Hypercalcemia of malignancy, synonyms: [malignant hypercalcemia]}
  - {name: Multiple myeloma, synonyms: [myeloma]}
  - {name: Hypercalcemia, synonyms: [high blood calcium]}
tests:
  - {id: calcium, name: Serum calcium, also_called: [calcium and albumin, bone profile, phosphate], result: "Calcium 11.9 mg/dL (8.5 to 10.2), albumin 4.1 g/dL, phosphate 2.2 mg/dL."}
  - {id: pth, name: Parathyroid hormone, also_called: [PTH], result: "148 pg/mL (15 to 65)."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, glucose, creatinine], result: "Sodium 141 mmol/L, potassium 4.1 mmol/L, creatinine 1.0 mg/dL, glucose 92 mg/dL."}
  - {id: tsh, name: Thyroid-stimulating hormone, also_called: [TSH, thyroid function], result: "2.1 mIU/L (0.4 to 4.0)."}
  - {id: vitamin-d, name: Vitamin D, also_called: [25-hydroxyvitamin D], result: "31 ng/mL."}
  - {id: urine-calcium, name: 24-hour urine calcium, also_called: [urinary calcium], result: "385 mg/day. Calcium-to-creatinine clearance ratio 0.028."}
  - {id: dxa, name: Bone density scan, also_called: [DXA, DEXA], result: "T-scores: distal radius -2.9, femoral neck -2.2, lumbar spine -1.6."}
