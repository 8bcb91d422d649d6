id: "19"
title: Worn out and queasy
specialty: Internal medicine
setting: clinic
tags: [endocrine, rare, misleading]
patient:
  name: Joaquin Lindqvist
  age: 36
  sex: male
  notes: >-
    Dry-humored and slumped in the chair. He expects another lecture on stress and has half come
    to believe it. He thinks his eating habits and complexion are beside the point, and speaks of
    them only when asked specifically.
doorway:
  scenario: Joaquin Lindqvist, a 36-year-old man, comes to the clinic after months of exhaustion and nausea. He has been told that it is burnout.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 14/min
    Blood pressure: 104/68 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Choose your examination and give your reasons.
    - Discuss your impression and next steps with him.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has been troubling you?
    answer: I'm wiped out and I feel carsick without the car. A video doctor said burnout. I need my leave form extended.
    also_asked: ["What brings you here?", "What is your main complaint?"]
  - id: onset
    topic: Onset
    question: When did this begin?
    answer: Seven months ago, give or take.
    also_asked: ["How long have you been tired?", "What is the duration of the fatigue?"]
  - id: course
    topic: Progression
    question: Has it been getting worse?
    answer: Steadily. I used to bike to work. Now a shower needs a lie-down afterward.
    also_asked: ["How has it changed since it started?", "Is it progressive?"]
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I teach middle school band. We lost a teacher, so last year I had double the classes.
    also_asked: ["Is your job stressful?", "What is your occupation?"]
  - id: rest
    topic: Effect of rest
    follows: work
    question: Has taking time off helped?
    answer: Six weeks on the couch and I'm no better. Apparently I'm bad at resting too.
    also_asked: ["Does rest make it better?", "Did you improve on leave?"]
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Low and fed up. I still want to do things, though. My body just won't come along.
    also_asked: ["Have you felt down or lost interest?", "Are you depressed?"]
  - id: suicide
    topic: Suicidal thoughts
    question: Have you thought about harming yourself?
    answer: No. I'd tell you.
    also_asked: ["Does life ever seem not worth living?", "Any suicidal thoughts?"]
  - id: sleep
    topic: Sleep
    question: How do you sleep?
    answer: Eleven hours, like a log. No snoring, my husband says.
    also_asked: ["Do you snore?", "Any insomnia or oversleeping?"]
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: Maybe once a week, though not in the last few days. Fluids stay down.
    also_asked: ["Do you actually throw up?", "Can you tolerate fluids by mouth?"]
    critical: true
  - id: belly-pain
    topic: Abdominal pain
    question: Do you have stomach pain?
    answer: A vague ache in the middle, on and off. Food makes no difference.
    also_asked: ["Does your belly hurt?", "Any abdominal cramps?"]
  - id: bowels
    topic: Bowels
    question: Have your bowel movements changed?
    answer: Loose now and again. Never black or bloody.
    also_asked: ["Any diarrhea or constipation?", "What are your stools like?"]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Poor. Half a sandwich defeats me.
    also_asked: ["Are you off your food?", "Any anorexia?"]
  - id: cravings
    topic: Cravings
    question: Have you been craving salt or any particular food?
    answer: Salt, like a deer. I drink the brine out of the pickle jar. I've licked salt off my hand in the pantry.
    also_asked: ["Do you want salty things?", "Any unusual food cravings?"]
    critical: true
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Yes, without trying. My concert suit hangs off me.
    also_asked: ["Are your clothes looser?", "Any change in weight?"]
    critical: true
  - id: weight-amount
    topic: Amount lost
    follows: weight
    question: How many pounds have you lost?
    answer: Nineteen, over six months.
    also_asked: ["How much lighter are you?", "Can you quantify the weight loss?"]
  - id: skin-color
    topic: Skin color
    question: Has your skin changed color?
    answer: People keep admiring my tan, and I haven't been outdoors in weeks. Even an old scar has gone brown.
    also_asked: ["Do you look darker or more tanned?", "Any skin changes or pigmentation?"]
    critical: true
  - id: dizziness
    topic: Lightheadedness
    question: Do you get dizzy when you stand up?
    answer: Most times. The room goes gray, and I hold the furniture till it comes back.
    also_asked: ["Do you feel lightheaded?", "Any postural symptoms?"]
    critical: true
  - id: fainting
    topic: Fainting
    follows: dizziness
    question: Have you ever passed out?
    answer: Once, with a stomach bug two months ago. I needed three bags of fluid. My husband had the same bug and went to work.
    also_asked: ["Have you fainted or collapsed?", "Any syncope?"]
  - id: fever
    topic: Fever and sweats
    question: Have you had fevers or night sweats?
    answer: Neither one.
    also_asked: ["Do you wake up drenched?", "Any raised temperature or chills?"]
  - id: thirst
    topic: Thirst
    question: Are you thirstier than usual?
    answer: Not especially, and I'm not running to the bathroom.
    also_asked: ["Are you peeing a lot?", "Any polyuria or polydipsia?"]
  - id: headache
    topic: Headache
    question: Do you get headaches?
    answer: Only from beginner clarinets. Nothing new, and my eyesight's fine.
    also_asked: ["Any pain in your head?", "Any headache with visual change?"]
  - id: tb
    topic: Tuberculosis exposure
    question: Have you been exposed to tuberculosis?
    answer: Not that I know of. My test for the school district was negative, and I've never lived abroad.
    also_asked: ["Been around anyone with TB?", "Any foreign travel or infectious contacts?"]
  - id: past-illness
    topic: Past illness
    question: Have you had any other health problems?
    answer: Tonsils out at nine and a gashed knee at twenty. I was boringly healthy.
    also_asked: ["Any illnesses or operations?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines?
    answer: Ginger chews, if they count. Nothing from a pharmacy.
    also_asked: ["Any pills or supplements?", "What is on your medication list?"]
  - id: steroids
    topic: Steroid use
    follows: medicines
    question: Have you used steroids in any form?
    answer: No pills, shots, creams or inhalers. Look at me.
    also_asked: ["Ever taken prednisone or had cortisone shots?", "Any recent glucocorticoids?"]
    critical: true
  - id: allergies
    topic: Allergies
    question: Do you have allergies?
    answer: Ragweed. No drugs that I've met so far.
    also_asked: ["Does any medicine disagree with you?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: Do any conditions run in your family?
    answer: My sister has type 1 diabetes and my mom has Hashimoto's.
    also_asked: ["How is your relatives' health?", "Any autoimmune disease in the family?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink?
    answer: I used to have a beer after concerts. I can't face it now.
    also_asked: ["Any beer, wine or liquor?", "How much alcohol do you consume?"]
  - id: smoking
    topic: Tobacco and drugs
    question: Do you smoke or use drugs?
    answer: No to both. Trombonists need their lungs.
    also_asked: ["Any cigarettes or weed?", "Any tobacco or recreational substances?"]
exam:
  - id: postural
    system: Orthostatic vital signs
    maneuver: Measure blood pressure and pulse lying and standing
    also_called: [orthostatics, postural blood pressure, lying and standing BP]
    finding: Lying, 108/70 mmHg and 84/min. Standing, 84/58 mmHg and 112/min, with lightheadedness.
    reason: A postural drop shows salt and water loss and makes treatment urgent.
    critical: true
  - id: skin
    system: Skin
    maneuver: Inspect creases, scars and covered skin
    also_called: [pigmentation, palmar creases, skin inspection]
    finding: Bronzed all over, without tan lines. The palmar creases, knuckles and a knee scar are dark brown.
    reason: Darkening of creases and scars points to a high ACTH level.
    critical: true
  - id: mouth
    system: Mouth
    maneuver: Inspect the gums and inner cheeks
    also_called: [oral cavity, buccal mucosa, HEENT]
    finding: Slate-gray patches on the gums and inside both cheeks. The tongue is dry.
    reason: Pigment in the mouth cannot be explained by the sun.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate for tenderness, masses and enlarged organs
    also_called: [abdominal exam, belly, liver and spleen]
    finding: Thin and soft, with slight central tenderness. No guarding, mass or enlarged organ.
    reason: Nausea with weight loss may come from a tumor or liver disease.
  - id: neck
    system: Neck
    maneuver: Palpate the thyroid and lymph nodes
    also_called: [thyroid, goiter, lymphadenopathy]
    finding: The thyroid is smooth and not enlarged. No nodes are felt.
    reason: Autoimmune thyroid disease runs in his family, and nodes would suggest lymphoma or tuberculosis.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac auscultation, cardiovascular exam]
    finding: Quiet, regular sounds without a murmur.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Listen to the lungs
    also_called: [chest, breath sounds, respiratory exam]
    finding: Clear, including the apices.
    expected: false
challenge:
  question: I can't get through a shower, let alone a rehearsal. Am I ever going to be fit to teach again?
  sample_answer: >-
    I'm sorry you have been ill for so long; this is not a failure to cope. If the tests confirm
    what I suspect, treatment usually brings people's strength back within weeks. It would be
    lifelong, but I would expect you to get back to teaching and a full life.
closure:
  sample: >-
    Mr. Lindqvist, you've had a miserable few months, and I don't believe stress explains them. The
    salt craving, darker skin and falling blood pressure suggest that your adrenal glands, which sit
    above the kidneys, aren't making enough hormones. I'd like you to go to the hospital today, with
    someone else driving. They will measure a hormone called cortisol and your blood salts, give you
    fluids, and start steroid medicine to replace what is missing. If we confirm it, you'll take
    daily pills, with extra doses when you're sick. Vomiting, fainting or severe weakness is an
    emergency, so call 911. What questions can I answer?
  items:
    - id: impression
      kind: impression
      text: Explains that his adrenal glands may be failing.
      cues: [adrenal glands, adrenal insufficiency, Addison's, low cortisol]
    - id: plan-tests
      kind: plan
      text: Arranges cortisol and electrolyte tests the same day.
      cues: [cortisol, blood salts, electrolytes, stimulation test]
    - id: plan-treatment
      kind: plan
      text: Plans prompt hormone replacement.
      cues: [steroid medicine, hydrocortisone, hormone replacement, replace the hormones, steroids]
    - id: plan-crisis
      kind: plan
      text: Warns that vomiting or collapse needs emergency care.
      cues: [call 911, adrenal crisis, emergency room, extra doses, sick day]
    - id: challenge
      kind: challenge
      text: Gives a hopeful outlook for a return to work that depends on confirming and treating the cause.
      cues: [back to teaching, back to work, full life, normal life, strength back, if the tests confirm]
diagnoses:
  - name: Primary adrenal insufficiency
    synonyms: [Addison disease, Addison's disease, adrenal insufficiency, autoimmune adrenalitis]
    history:
      - {text: Salt craving, items: [cravings]}
      - {text: Darkening skin, items: [skin-color]}
      - {text: Weight loss, items: [weight, weight-amount]}
      - {text: Dizziness on standing, items: [dizziness]}
    exam:
      - {text: Hyperpigmented creases and gums, items: [skin, mouth]}
      - {text: Postural fall in blood pressure, items: [postural]}
  - name: Celiac disease
    synonyms: [celiac sprue, gluten-sensitive enteropathy]
    history:
      - {text: Weight loss, items: [weight]}
      - {text: Intermittent loose stools, items: [bowels]}
      - {text: Family history of autoimmune disease, items: [family]}
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD]
    history:
      - {text: Low mood, items: [mood]}
      - {text: Oversleeping, items: [sleep]}
      - {text: Poor appetite, items: [appetite]}
other_diagnoses:
  - {name: Hemochromatosis, synonyms: [iron overload]}
  - {name: Hypothyroidism, synonyms: [underactive thyroid]}
  - {name: Gastrointestinal cancer, synonyms: [GI malignancy]}
  - {name: Adrenal crisis, synonyms: [addisonian crisis]}
  - {name: Chronic fatigue syndrome, synonyms: [ME/CFS, myalgic encephalomyelitis]}
tests:
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 129 mmol/L, potassium 5.6 mmol/L, BUN 29 mg/dL, creatinine 1.2 mg/dL, glucose 71 mg/dL."}
  - {id: cortisol, name: Morning cortisol, also_called: [serum cortisol], result: "2.1 µg/dL at 8 a.m. (6 to 18)."}
  - {id: acth, name: Plasma ACTH, also_called: [corticotropin], result: "940 pg/mL (7 to 63)."}
  - {id: stimulation, name: Cosyntropin stimulation test, also_called: [ACTH stimulation test, Synacthen test], result: "Cortisol 2.1 µg/dL before and 2.6 µg/dL an hour after 250 µg."}
  - {id: renin, name: Renin and aldosterone, also_called: [plasma renin activity], result: "Renin activity 19 ng/mL/h (high), aldosterone under 3 ng/dL (low)."}
  - {id: antibodies, name: 21-hydroxylase antibodies, also_called: [adrenal antibodies], result: "Positive."}
  - {id: tsh, name: Thyroid function, also_called: [TSH, free T4], result: "TSH 4.8 mIU/L, free T4 1.2 ng/dL."}
  - {id: ttg, name: Tissue transglutaminase IgA, also_called: [tTG, celiac serology], result: "Negative, with a normal total IgA."}
