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
  - id: enjoyment
    topic: Enjoyment
    question: Do you still enjoy things?
    answer: I still love choir once I'm there. It's finding the energy to go.
    also_asked: ["Have you lost interest in your hobbies?", "Does anything give you pleasure?"]
  - id: sleep
    topic: Sleep
    question: How are you sleeping?
    answer: I drop off easily, but it's broken, and I never wake up refreshed.
    also_asked: ["Do you get a good night's rest?", "Any insomnia?"]
  - id: concentration
    topic: Concentration
    question: How is your concentration?
    answer: Foggy. I read the same paragraph three times, which isn't like me.
    also_asked: ["Are you forgetful?", "Any trouble with memory or focus?"]
  - id: guilt
    topic: Self-worth
    question: Do you feel worthless or guilty?
    answer: No. Annoyed with myself, that's all.
    also_asked: ["Do you blame yourself for things?", "How is your self-esteem?"]
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of ending your life?
    answer: No, never. I want my life back, not over.
    also_asked: ["Have you thought of hurting yourself?", "Any suicidal ideation?"]
    critical: true
  - id: highs
    topic: Elevated mood
    question: Have you ever had spells of unusually high mood or energy?
    answer: I should be so lucky. No.
    also_asked: ["Ever been so wired you didn't need sleep?", "Any manic episodes?"]
  - id: stress
    topic: Life events
    question: Has anything stressful happened lately?
    answer: Our youngest moved out last year. I assumed it was that, though honestly I like the quiet.
    also_asked: ["Any big changes in your life?", "Any recent losses or stressors?"]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: A bit off. I leave some of my dinner.
    also_asked: ["Are you eating normally?", "Any loss of appetite?"]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Within two pounds of where it's been for years.
    also_asked: ["Have you gotten heavier or thinner?", "Any unintentional weight loss?"]
  - id: thirst
    topic: Thirst
    question: Have you been unusually thirsty?
    answer: Now that you say it, yes. I keep a pitcher on my desk and get through three quarts a day.
    also_asked: ["Are you drinking more water than usual?", "Any polydipsia?"]
    critical: true
  - id: urination
    topic: Urine output
    question: Are you passing more urine than usual?
    answer: Lots more, and three times a night. It doesn't sting.
    also_asked: ["Do you get up at night to pee?", "Any polyuria or urinary frequency?"]
  - id: bowels
    topic: Bowels
    question: How are your bowels?
    answer: Stubborn. Every third or fourth day since all this began, prunes or no prunes.
    also_asked: ["Are you constipated?", "Any change in bowel habit?"]
    critical: true
  - id: stones
    topic: Kidney stones
    question: Have you ever had a kidney stone?
    answer: Yes, one. I passed it in the emergency room and never went to the follow-up.
    also_asked: ["Ever had severe pain in your side or flank?", "Any history of renal colic?"]
    critical: true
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
  - id: fractures
    topic: Fractures
    follows: aches
    question: Have you broken any bones?
    answer: My left wrist, last winter. I only tripped on a rug.
    also_asked: ["Ever been in a cast?", "Any fractures or osteoporosis?"]
  - id: cold
    topic: Cold intolerance
    question: Do you feel the cold more than others do?
    answer: No, I'm the one who opens windows.
    also_asked: ["Are you always chilly?", "Any heat or cold intolerance?"]
  - id: periods
    topic: Menopause
    question: Do you still have periods?
    answer: They stopped at fifty-one. The hot flashes came and went long before this.
    also_asked: ["Have you been through the change?", "When was your last menstrual period?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Borderline blood pressure, not treated. I've never had trouble with my nerves, and my spring mammogram was clear.
    also_asked: ["Have you been treated for depression before?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Acetaminophen now and then. No prescriptions at all.
    also_asked: ["Are you on any pills?", "Do you take lithium or a diuretic?"]
    critical: true
  - id: supplements
    topic: Supplements
    follows: medicines
    question: Do you take supplements or antacids?
    answer: None. I bought vitamins once and they expired in the cupboard.
    also_asked: ["Any vitamins or Tums?", "Do you take calcium or vitamin D?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicine?
    answer: Sulfa gave me hives in college.
    also_asked: ["Has a pill ever given you a reaction?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: What illnesses run in your family?
    answer: My mother takes a thyroid pill. No stones, gland tumors or mental illness that I know of.
    also_asked: ["Are your parents and siblings healthy?", "Any family history of endocrine disease?"]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I run the office at a funeral home. I've begun muddling dates, and that frightens me.
    also_asked: ["Are you working?", "What is your occupation?"]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: One glass of wine with my husband on Sundays.
    also_asked: ["Do you drink?", "Has your alcohol use gone up?"]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: Never. I'm an alto and I'd like to stay one.
    also_asked: ["Any cigarettes?", "Do you use tobacco?"]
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
  items:
    - id: impression
      kind: impression
      text: Explains that high calcium from an overactive gland may be causing her symptoms.
      cues: [too much calcium, high calcium, parathyroid, overactive gland, hypercalcemia]
    - id: plan-blood
      kind: plan
      text: Orders blood tests that include calcium.
      cues: [blood tests, calcium level, blood work, parathyroid hormone, check your calcium]
    - id: plan-review
      kind: plan
      text: Arranges an early review of the results and her mood.
      cues: [next week, follow up, see you again, go over the results]
    - id: challenge
      kind: challenge
      text: Explains why a physical cause comes first, while leaving treatment for mood open.
      cues: [physical cause, results first, would not fix, underlying cause, medical cause]
diagnoses:
  - name: Primary hyperparathyroidism
    synonyms: [hyperparathyroidism, PHPT, parathyroid adenoma]
    history:
      - {text: Thirst and polyuria, items: [thirst, urination]}
      - {text: Previous kidney stone, items: [stones]}
      - {text: Constipation, items: [bowels]}
      - {text: Bone pain or low-trauma fracture, items: [aches, fractures]}
    exam:
      - {text: Proximal muscle weakness, items: [neurologic]}
      - {text: Tender shins, items: [bones]}
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD]
    history:
      - {text: Months of low mood, items: [complaint, mood]}
      - {text: Poor concentration, items: [concentration]}
      - {text: Broken sleep, items: [sleep]}
  - name: Hypothyroidism
    synonyms: [underactive thyroid, low thyroid]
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
