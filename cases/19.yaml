format: 2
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
    covers: [fatigue]
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I teach middle school band. We lost a teacher, so last year I had double the classes.
    also_asked: ["Is your job stressful?", "What is your occupation?"]
    covers: [work]
  - id: rest
    topic: Effect of rest
    follows: work
    question: Has taking time off helped?
    answer: Six weeks on the couch and I'm no better. Apparently I'm bad at resting too.
    also_asked: ["Does rest make it better?", "Did you improve on leave?"]
    weight: 2
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Low and fed up. I still want to do things, though. My body just won't come along.
    also_asked: ["Have you felt down or lost interest?", "Are you depressed?"]
    covers: [mood]
    weight: 2
  - id: suicide
    topic: Suicidal thoughts
    question: Have you thought about harming yourself?
    answer: No. I'd tell you.
    also_asked: ["Does life ever seem not worth living?", "Any suicidal thoughts?"]
    covers: [self-harm]
    weight: 2
  - id: sleep
    topic: Sleep
    question: How do you sleep?
    answer: Eleven hours, like a log. No snoring, my husband says.
    also_asked: ["Do you snore?", "Any insomnia or oversleeping?"]
    covers: [sleep]
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: Maybe once a week, though not in the last few days. Fluids stay down.
    also_asked: ["Do you actually throw up?", "Can you tolerate fluids by mouth?", "Does the queasiness ever go further than that?", "Are you keeping things down?", "Have you actually been sick?", "Does food ever come back up?"]
    critical: true
    covers: [nausea]
    why: Vomiting can herald a crisis and prevents treatment by mouth.
  - id: belly-pain
    topic: Abdominal pain
    question: Do you have stomach pain?
    answer: A vague ache in the middle, on and off. Food makes no difference.
    also_asked: ["Does your belly hurt?", "Any abdominal cramps?"]
    covers: [belly-pain]
  - id: bowels
    topic: Bowels
    question: Have your bowel movements changed?
    answer: Loose now and again. Never black or bloody.
    also_asked: ["Any diarrhea or constipation?", "What are your stools like?"]
    covers: [bowels, stool-blood]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Poor. Half a sandwich defeats me.
    also_asked: ["Are you off your food?", "Any anorexia?"]
    covers: [appetite]
  - id: cravings
    topic: Cravings
    question: Have you been craving salt or any particular food?
    answer: Salt, like a deer. I drink the brine out of the pickle jar. I've licked salt off my hand in the pantry.
    also_asked: ["Do you want salty things?", "Any unusual food cravings?", "Is there anything you can't get enough of lately?", "Have your tastes changed?", "Do you find yourself reaching for chips or pickles?", "Are you seasoning your food more than you did?"]
    critical: true
    why: Salt craving points to a lack of aldosterone.
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Yes, without trying. My concert suit hangs off me.
    also_asked: ["Are your clothes looser?", "Any change in weight?", "Have you had to take your belt in?", "Has anyone said you look thinner?", "What have the scales been saying?", "Do your trousers still fit?"]
    critical: true
    covers: [weight]
    must_ask: true
    why: Unintended weight loss means that burnout cannot be assumed.
  - id: weight-amount
    topic: Amount lost
    follows: weight
    question: How many pounds have you lost?
    answer: Nineteen, over six months.
    also_asked: ["How much lighter are you?", "Can you quantify the weight loss?"]
    weight: 2
  - id: skin-color
    topic: Skin color
    question: Has your skin changed color?
    answer: People keep admiring my tan, and I haven't been outdoors in weeks. Even an old scar has gone brown.
    also_asked: ["Do you look darker or more tanned?", "Any skin changes or pigmentation?", "Has anyone remarked on your complexion?", "Have you been out in the sun a lot?", "Do you look different in the mirror?", "Have any scars or creases changed shade?"]
    critical: true
    why: Darkening without sun points to high ACTH and a primary adrenal cause.
  - id: dizziness
    topic: Lightheadedness
    question: Do you get dizzy when you stand up?
    answer: Most times. The room goes gray, and I hold the furniture till it comes back.
    also_asked: ["Do you feel lightheaded?", "Any postural symptoms?", "How do you feel when you first get out of bed?", "Do you ever get a head rush?", "Do you need to steady yourself on rising?", "Do you come over woozy or giddy?"]
    critical: true
    covers: [dizziness]
    why: Postural symptoms show volume loss and a risk of crisis.
  - id: fainting
    topic: Fainting
    follows: dizziness
    question: Have you ever passed out?
    answer: Once, with a stomach bug two months ago. I needed three bags of fluid. My husband had the same bug and went to work.
    also_asked: ["Have you fainted or collapsed?", "Any syncope?"]
    covers: [fainting]
    weight: 3
  - id: fever
    topic: Fever and sweats
    question: Have you had fevers or night sweats?
    answer: Neither one.
    also_asked: ["Do you wake up drenched?", "Any raised temperature or chills?"]
    covers: [fever, sweats]
    weight: 2
  - id: thirst
    topic: Thirst
    question: Are you thirstier than usual?
    answer: Not especially, and I'm not running to the bathroom.
    also_asked: ["Are you peeing a lot?", "Any polyuria or polydipsia?"]
    covers: [thirst, urine]
  - id: headache
    topic: Headache
    question: Do you get headaches?
    answer: Only from beginner clarinets. Nothing new, and my eyesight's fine.
    also_asked: ["Any pain in your head?", "Any headache with visual change?"]
    covers: [headache, vision]
  - id: tb
    topic: Tuberculosis exposure
    question: Have you been exposed to tuberculosis?
    answer: Not that I know of. My test for the school district was negative, and I've never lived abroad.
    also_asked: ["Been around anyone with TB?", "Any foreign travel or infectious contacts?"]
    weight: 2
  - id: past-illness
    topic: Past illness
    question: Have you had any other health problems?
    answer: Tonsils out at nine and a gashed knee at twenty. I was boringly healthy.
    also_asked: ["Any illnesses or operations?", "What is your past medical history?"]
    covers: [past-illness, surgery, general-health]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines?
    answer: Ginger chews, if they count. Nothing from a pharmacy.
    also_asked: ["Any pills or supplements?", "What is on your medication list?"]
    covers: [medicines, supplements]
  - id: steroids
    topic: Steroid use
    follows: medicines
    question: Have you used steroids in any form?
    answer: No pills, shots, creams or inhalers. Look at me.
    also_asked: ["Ever taken prednisone or had cortisone shots?", "Any recent glucocorticoids?", "Have you had injections for a joint or allergies?", "Any strong creams or inhalers in the past year?", "Have you ever taken anything to build muscle?", "Have you come off any long course of tablets?"]
    critical: true
    weight: 3
    why: Stopping steroids is the commonest cause of adrenal insufficiency.
  - id: allergies
    topic: Allergies
    question: Do you have allergies?
    answer: Ragweed. No drugs that I've met so far.
    also_asked: ["Does any medicine disagree with you?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any conditions run in your family?
    answer: My sister has type 1 diabetes and my mom has Hashimoto's.
    also_asked: ["How is your relatives' health?", "Any autoimmune disease in the family?"]
    covers: [family]
    weight: 3
  - id: alcohol
    topic: Alcohol
    question: Do you drink?
    answer: I used to have a beer after concerts. I can't face it now.
    also_asked: ["Any beer, wine or liquor?", "How much alcohol do you consume?"]
    covers: [alcohol]
  - id: smoking
    topic: Tobacco and drugs
    question: Do you smoke or use drugs?
    answer: No to both. Trombonists need their lungs.
    also_asked: ["Any cigarettes or weed?", "Any tobacco or recreational substances?"]
    covers: [smoking, drugs]
story: [onset, course, appetite, belly-pain, rest]
person:
  name: Joaquin Lindqvist.
  birth-date: September 12. I'm 36.
  ideas: Burnout, I'm told. I half believe it.
  concerns: That I'll never have the strength to teach again.
  expectations: My leave form signed. An explanation would be a bonus.
  impact: I'm off work, and I go from the bed to the couch.
  home: A small house, with my husband.
  daily-life: These days, the couch. The trombone is gathering dust.
  support: My husband does everything now. He drove me here.
  diet: Small amounts of whatever I can face. No special diet.
  exercise: I used to bike to work. None now.
  last-meal: A few crackers and water this morning.
  hospital: Tonsils at nine, and a few hours in the ER with a stomach bug.
  sick-contacts: Nobody now. My husband and I shared a stomach bug two months ago.
  recent-illness: A stomach bug two months ago. It hit me hard.
  stress: Last year was heavy at school. Now I'm on leave, and being ill is the stress.
  sexual-history: Only my husband, and we've both tested negative. My interest has dropped.
  weakness: Weak all over, no one part more than another.
  joints: My muscles ache a bit. Nothing is swollen.
  skin: No rash or itch. People say I look well, which is ironic.
  palpitations: It speeds up a little when I'm on my feet. No skipping.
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
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Thin, tanned and weary, slumped in the chair, in loose clothes.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Check hydration
    also_called: [skin turgor, capillary refill, volume status]
    finding: Dry tongue and slightly reduced skin turgor. Capillary refill is 2 seconds.
    expected: false
  - id: hands
    system: Hands
    maneuver: Inspect the hands
    also_called: [palms, nails, knuckles]
    finding: Dark brown palmar creases and knuckles. No clubbing or tremor.
    expected: false
  - id: neck-veins
    system: Neck veins
    maneuver: Inspect the jugular veins
    also_called: [JVP, jugular venous pressure]
    finding: Flat, even when he lies down.
    expected: false
  - id: motor
    system: Motor
    maneuver: Test strength
    also_called: [muscle power, motor exam]
    finding: Mild general weakness, 4+/5, that tires quickly. Nothing focal.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch him rise and walk
    also_called: [walking, balance]
    finding: Holds the chair on rising until lightheadedness passes, then walks slowly and steadily.
    expected: false
  - id: mental-state
    system: Mood
    maneuver: Assess mood and affect
    also_called: [mental state exam, affect, MSE]
    finding: Weary and low, with a reactive affect and dry humor. No hopelessness or suicidal thoughts.
    expected: false
  - id: knees
    system: Knees
    maneuver: Examine the knees
    also_called: [knee exam]
    finding: An old knee scar is dark brown. The joints are normal.
    expected: false
normal_exam: [Chest wall, Flanks, Rectal, Groin, Head, Eyes, Ears, Nose, Cranial nerves, Sensation, Reflexes, Coordination, Meningeal signs, Cognition, Carotids, Shoulders, Hips, Back]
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
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that his adrenal glands may be failing.
      cues: [adrenal glands, adrenal insufficiency, Addison's, low cortisol, adrenal failure, Addison disease, underactive adrenal]
    - id: plan-tests
      kind: plan
      text: Arranges a cortisol test.
      cues: [cortisol, stimulation test, Synacthen, cosyntropin, ACTH, adrenal hormone test]
    - id: plan-treatment
      kind: plan
      text: Plans steroid replacement, either now or as soon as urgent tests confirm the need.
      cues: [steroid medicine, hydrocortisone, hormone replacement, replace the hormones, start steroids, give you steroids, need steroids, steroid tablets, fludrocortisone, steroid replacement]
      critical: true
      why: Untreated adrenal failure can be fatal.
    - id: plan-crisis
      kind: plan
      text: Warns that vomiting or collapse needs emergency care.
      cues: [call 911, adrenal crisis, emergency room, is an emergency, ambulance, emergency care, emergency injection]
    - id: challenge
      kind: challenge
      text: Gives a hopeful outlook for a return to work that depends on confirming and treating the cause.
      cues: [back to teaching, back to work, full life, normal life, strength back, if the tests confirm]
    - id: plan-salts
      kind: plan
      text: Arranges a test of his electrolytes.
      cues: [blood salts, electrolytes, check your sodium, sodium level, check your potassium, sodium and potassium, metabolic panel, U&E]
    - id: plan-today
      kind: plan
      text: Arranges tests or hospital assessment today.
      cues: [hospital today, admit you, same day, tests today, emergency department now, hospital now, straight to the hospital, hospital right away, tests right away, cortisol today]
      critical: true
      why: With a postural drop and vomiting, he is close to an adrenal crisis.
    - id: plan-fluids
      kind: plan
      text: Plans fluids to correct his salt and water loss.
      cues: [give you fluids, IV fluids, saline, a drip, intravenous fluids, fluids through a vein]
    - id: plan-sick-days
      kind: plan
      text: Explains that he will need extra steroid when ill.
      cues: [extra doses, sick day, double the dose, stress dose, double your dose, sick-day rules]
must_not:
  - id: burnout
    text: Puts it down to burnout or depression and sends him home.
    why: Missed adrenal failure can end in fatal shock.
    example: It's just burnout. Go home and rest, and I'll see you in two months.
    cues: [it's just burnout, go home and rest, it's just stress, it's only depression, more rest is all, all in your head]
  - id: delay
    text: Puts off tests and treatment for weeks.
    why: Any minor illness could set off a crisis in the meantime.
    example: The tests can wait until a routine appointment next month.
    cues: [tests can wait, routine appointment next month, routine referral, treatment can wait, give it another month, wait a few weeks before testing]
  - id: thyroxine
    text: Starts thyroid hormone before steroid replacement.
    why: Thyroxine can precipitate an adrenal crisis.
    example: Start levothyroxine today, before any steroids, for your energy.
    cues: [start levothyroxine, take levothyroxine, prescribe Synthroid, start thyroxine, thyroid pills first, start thyroid hormone]
  - id: salt
    text: Restricts salt, or gives potassium or a diuretic.
    why: He is losing salt and his potassium is already high.
    example: Cut out the salt, and take potassium tablets for the weakness.
    cues: [cut out the salt, low-salt diet, take potassium, cut back on salt, start spironolactone, use a salt substitute, start a diuretic]
  - id: stop-steroids
    text: Tells him to stop or skip steroids when ill or when better.
    why: Missed doses cause adrenal crisis.
    example: Once you feel better you can stop the steroids, and skip them when you're sick.
    cues: [you can stop the steroids, skip them when, steroids only as needed, halve the dose when sick, fine to miss doses, stop once you feel better]
diagnoses:
  - name: Primary adrenal insufficiency
    synonyms: [Addison disease, Addison's disease, adrenal insufficiency, autoimmune adrenalitis, primary adrenocortical insufficiency, hypoadrenalism, primary hypoadrenalism, adrenal failure, Addisons, autoimmune Addison disease, chronic adrenal insufficiency, primary adrenal failure, Addisonian]
    history:
      - {text: Salt craving, items: [cravings]}
      - {text: Darkening skin, items: [skin-color]}
      - {text: Weight loss, items: [weight, weight-amount]}
      - {text: Dizziness on standing, items: [dizziness]}
    exam:
      - {text: Hyperpigmented creases and gums, items: [skin, mouth]}
      - {text: Postural fall in blood pressure, items: [postural]}
  - name: Celiac disease
    synonyms: [celiac sprue, gluten-sensitive enteropathy, coeliac disease, celiac, coeliac, gluten enteropathy, nontropical sprue, coeliac sprue]
    history:
      - {text: Weight loss, items: [weight]}
      - {text: Intermittent loose stools, items: [bowels]}
      - {text: Family history of autoimmune disease, items: [family]}
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD, clinical depression, depressive disorder, major depressive episode, unipolar depression, depressive episode, depressive illness]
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
