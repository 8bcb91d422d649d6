format: 2
id: "34"
title: Rash on a child's legs
specialty: Pediatrics
setting: clinic
tags: [skin, child]
patient:
  name: Ximena Quispe
  age: 6
  sex: female
  speaker: her father, Wilder Quispe
  notes: >-
    Her father is orderly and has photographed the rash each morning. He pressed a glass on it last night,
    read what that can mean, and has not slept. He keeps his voice light for his daughter, who is coloring.
doorway:
  scenario: Ximena Quispe, a 6-year-old girl, is brought to the clinic by her father with a rash on her legs.
  vitals:
    Temperature: 37.2 °C (99.0 °F)
    Heart rate: 96/min, regular
    Respiratory rate: 20/min
    Blood pressure: 98/60 mmHg
    Oxygen saturation: 99% on room air
    Weight: 21 kg (46 lb)
  tasks:
    - Take a history from her father.
    - Examine the child.
    - Explain the likely cause and the plan.
    - Record three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you in with Ximena?
    answer: She has spots all over her legs, and there are more each morning. I have pictures, if they're useful.
    also_asked: ["What seems to be the trouble?", "Tell me what is worrying you."]
  - id: onset
    topic: Onset
    question: When did the rash appear?
    answer: Three days ago. I saw it at bath time.
    also_asked: ["How long has she had the spots?", "What is the duration of the rash?"]
  - id: spread
    topic: Distribution
    question: Where on her body is the rash?
    answer: It began at her sock line and climbed the backs of both legs to her bottom. Nothing on her chest or face.
    also_asked: ["Have the spots spread?", "What is the distribution?", "Where did the spots first show up on her body?", "Whereabouts have you seen them?", "Is it just her legs, or anywhere else?", "How far up do they go?", "Did you see any elsewhere when she undressed?"]
    critical: true
    why: Purpura on the legs and buttocks that spares the trunk is the pattern of IgA vasculitis.
  - id: appearance
    topic: Appearance
    question: What do the spots look like?
    answer: They start pink and turn the color of grape juice. You can feel them with your eyes shut.
    also_asked: ["Are they raised or flat?", "Has the rash changed color?"]
  - id: fading
    topic: Blanching
    question: Do the spots fade when you press on them?
    answer: No. I tried with a drinking glass, and I could see every one through it.
    also_asked: ["Have you done the glass test?", "Does the rash blanch?"]
    weight: 3
  - id: itch
    topic: Itch
    question: Is the rash itchy?
    answer: She doesn't scratch at all. It bothers me more than her.
    also_asked: ["Is she scratching?", "Any pruritus?"]
  - id: fever
    topic: Fever
    question: Has she had a fever with the rash?
    answer: I've checked morning and night. The highest was 99.1.
    also_asked: ["Has she felt hot?", "Has she been febrile?", "Has she had a temperature?", "Has she seemed warm when you cuddle her?", "Has she been shivery at all?", "Have you had the thermometer out?"]
    critical: true
    covers: [fever]
    must_ask: true
    why: Fever with a rash that does not fade is meningococcal sepsis until proved otherwise.
  - id: alertness
    topic: Behavior
    question: Is she as alert and playful as usual?
    answer: She's playing sitting down, but she talks without stopping, so yes, she's herself.
    also_asked: ["How is her energy?", "Any lethargy or drowsiness?"]
    covers: [fatigue]
    weight: 3
  - id: headache
    topic: Meningeal symptoms
    question: Has she had a headache or a stiff neck?
    answer: Neither. I had her kiss her knees last night, and she thought it was a game.
    also_asked: ["Does light hurt her eyes?", "Any neck stiffness or photophobia?", "Has she said that her head is sore?", "Can she put her chin on her chest?", "Has she wanted the curtains closed?", "Is she turning her head comfortably?"]
    critical: true
    covers: [headache]
    why: Headache, neck stiffness or dislike of light with purpura suggests meningitis.
  - id: joints
    topic: Joint pain
    question: Has she had sore or swollen joints?
    answer: Both ankles puffed up two days ago, and today she says her left knee hurts.
    also_asked: ["Do her knees or ankles hurt?", "Any arthralgia?", "Has she complained of aches in her arms or legs?", "Do her shoes and socks seem tight?", "Does she wince when she moves?", "Are her legs sore at all?"]
    critical: true
    covers: [joints]
    why: Painful ankles and knees with purpura point to vasculitis rather than low platelets.
  - id: walking
    topic: Walking
    follows: joints
    question: Can she still walk?
    answer: Yes, stiffly, like a little old lady. She wants carrying on the stairs.
    also_asked: ["Is she limping?", "Can she bear weight?"]
  - id: belly-pain
    topic: Abdominal pain
    question: Has she had tummy pain?
    answer: Since yesterday, around her belly button.
    also_asked: ["Does her stomach hurt?", "Any abdominal pain?", "Has she had a bellyache?", "Has she been holding her middle?", "How has her tummy been?", "Has she complained of cramps after meals?"]
    critical: true
    covers: [belly-pain]
    why: Belly pain marks bowel involvement, which can lead to intussusception.
  - id: belly-severity
    topic: Severity of abdominal pain
    follows: belly-pain
    question: How bad does the tummy pain get?
    answer: She goes quiet for a few minutes, three or four times a day, then carries on. No screaming or doubling up.
    also_asked: ["Does she draw her legs up or cry with it?", "Is the abdominal pain severe or colicky?"]
  - id: vomiting
    topic: Vomiting
    question: Has she vomited?
    answer: Not at all.
    also_asked: ["Has she thrown up?", "Any nausea or emesis?"]
    covers: [nausea]
    weight: 2
  - id: stools
    topic: Stools
    question: Has there been blood in her stool?
    answer: No. It was brown and formed this morning, and she's had no diarrhea.
    also_asked: ["What is her poop like?", "Any diarrhea or melena?", "How have her poos been?", "Anything unusual when she does a number two?", "Have you seen anything red when you help her wipe?", "Has she passed anything dark or like jelly?"]
    critical: true
    covers: [bowels, stool-blood]
    why: Blood in the stool warns of bowel bleeding or intussusception; bloody diarrhea suggests hemolytic uremic syndrome.
  - id: urine
    topic: Urine
    question: Has her urine changed?
    answer: It looks plain yellow to me, and she goes as often as ever.
    also_asked: ["Is her pee red or cola colored?", "Any hematuria or drop in urine output?", "How are her wees?", "Is she going for a number one as often as usual?", "Has her water looked like tea or been frothy?", "Any trouble with her waterworks?"]
    critical: true
    covers: [urine]
    why: Kidney involvement decides the long-term outlook, and may show as dark or scanty urine.
  - id: puffiness
    topic: Facial swelling
    question: Has her face looked puffy?
    answer: No, her face is the same as always.
    also_asked: ["Are her eyelids swollen in the morning?", "Any periorbital edema?"]
    weight: 2
  - id: bleeding
    topic: Bleeding
    question: Does she bleed or bruise easily?
    answer: No nosebleeds or bleeding gums. She lost a tooth last month with hardly a drop.
    also_asked: ["Any nosebleeds or bleeding gums?", "Any mucosal bleeding?"]
    covers: [bleeding]
    weight: 3
  - id: recent-illness
    topic: Recent infection
    question: Has she been sick in the last few weeks?
    answer: She had a runny nose and a sore throat about two weeks ago.
    also_asked: ["Did she have a cold before this?", "Any preceding infection?"]
    covers: [recent-illness]
  - id: recent-treatment
    topic: Treatment of the infection
    follows: recent-illness
    question: Did she need antibiotics for that cold?
    answer: No, only soup and honey. It was gone in four days.
    also_asked: ["Did she see a doctor for the sore throat?", "How was that infection treated?"]
  - id: intake
    topic: Eating and drinking
    question: Is she eating and drinking?
    answer: Drinking well. She leaves about half her dinner.
    also_asked: ["How is her appetite?", "Is her oral intake reduced?"]
    covers: [appetite]
  - id: weight
    topic: Weight and sweats
    question: Has she lost weight?
    answer: No, she's just outgrown her school pants. No sweating at night, either.
    also_asked: ["Is she getting thinner?", "Any weight loss or night sweats?"]
    covers: [weight, sweats]
  - id: injury
    topic: Injury
    question: Could she have been injured?
    answer: No falls that I know of, and nobody hits her. I understand that you have to ask.
    also_asked: ["Could anyone have hurt her?", "Any history of trauma?"]
    covers: [injury]
    weight: 2
  - id: bites
    topic: Bites and travel
    question: Has she had any tick or insect bites?
    answer: None. We haven't left the city since spring.
    also_asked: ["Has she been camping or in the woods?", "Any recent travel?"]
    covers: [travel]
  - id: contacts
    topic: Contacts
    question: Does anyone around her have a rash or illness?
    answer: Her brother shared the cold but has no spots. There's been no letter from school.
    also_asked: ["Is anything going around her class?", "Any sick contacts?"]
    covers: [sick-contacts]
  - id: past-illness
    topic: Medical history
    question: Has she had any medical problems before?
    answer: Two ear infections as a toddler. That's her whole file.
    also_asked: ["Has she ever been in the hospital?", "What is her past medical history?"]
    covers: [past-illness]
  - id: birth
    topic: Birth and development
    question: Were her birth and development normal?
    answer: Born on her due date at seven pounds, and on time for everything since. She's reading in two languages in first grade.
    also_asked: ["Was she born early?", "Has she met her milestones?"]
  - id: vaccines
    topic: Vaccines
    question: Are her vaccines up to date?
    answer: All of them. The last were before kindergarten.
    also_asked: ["Has she had her shots?", "What is her immunization status?"]
    covers: [vaccines]
  - id: medicines
    topic: Medicines
    question: Has she taken any medicines?
    answer: One dose of children's acetaminophen last night, for the ankles. Nothing before the spots.
    also_asked: ["Have you given her anything?", "Any new or regular medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Does she have any allergies?
    answer: None we've found, and we haven't changed soap or detergent.
    also_asked: ["Any new soaps or foods?", "Has she reacted to a drug?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Are there any illnesses in the family?
    answer: My wife has migraines. No kidney or bleeding trouble on either side.
    also_asked: ["Do any relatives have kidney or blood problems?", "What is the family history?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who lives at home?
    answer: My wife, me, Ximena and her brother, who's nine. I draft plans from home, so I can bring her back any time.
    also_asked: ["Who looks after her?", "Tell me about the household."]
    covers: [home]
story: [onset, appearance, fading, itch]
person:
  name: She's Ximena Quispe, and I'm her father, Wilder Quispe.
  birth-date: February 11. She's six.
  ideas: I took it for an allergy at first. After what I read last night, I don't know what to think.
  concerns: Quietly, so she doesn't hear? Meningitis. Or leukemia. I haven't slept.
  expectations: I'd like you to look at her properly and do whatever tests will tell us that she's safe.
  impact: I've kept her home from school, and it's been mostly quiet games.
  general-health: She's normally a very healthy girl.
  work: She's in first grade. I draft plans from home.
  daily-life: School, coloring, and following her brother around.
  support: My wife and I share it all, and my sister lives nearby.
  diet: What we eat. Rice, chicken, soup, and any fruit she can reach.
  exercise: Normally she runs all through recess. Not this week.
  last-meal: Some cereal and a cup of milk at breakfast.
  smoking: Nobody smokes at home.
  nose-throat: Her nose and throat are fine now.
  skin: Just these spots on her legs, the ones we came about.
  leg-swelling: Her socks have been leaving deeper marks around the ankles.
exam:
  - id: general
    system: General appearance
    maneuver: Assess alertness, color and capillary refill
    also_called: [general look, perfusion, capillary refill, toxicity]
    finding: Bright and chatty, with warm hands and refill under two seconds. No pallor or facial swelling.
    reason: A child with a rash that does not fade must first be checked for sepsis.
    critical: true
  - id: skin
    system: Skin
    maneuver: Inspect all the skin, and feel and press the spots
    also_called: [rash, blanching test, dermatologic exam, lesions]
    finding: Raised red-purple spots of 2 to 10 mm, with scattered pinpoint ones, lie symmetrically over the legs and buttocks. None blanch. The trunk and face are clear.
    reason: Raised purpura on dependent skin suggests inflamed vessels, where low platelets give flat spots.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate for tenderness, masses, liver and spleen
    also_called: [belly, tummy, abdominal palpation, spleen]
    finding: Soft, with mild tenderness around the navel. No mass or guarding. The liver and spleen are not enlarged.
    reason: Looks for intussusception, and for the enlarged organs of leukemia.
  - id: joint-exam
    system: Joints
    maneuver: Inspect and move the ankles, knees and hips
    also_called: [musculoskeletal, ankles, knees, extremities]
    finding: Both ankles are puffy and tender but not red or hot. The left knee hurts at full bend. The hips move freely.
    reason: Confirms joint involvement and checks for an infected joint.
  - id: neck
    system: Neurologic
    maneuver: Test for neck stiffness and meningeal signs
    also_called: [meningeal signs, neck stiffness, Kernig sign, Brudzinski sign]
    finding: The neck bends freely. Kernig and Brudzinski signs are negative.
    reason: Meningococcal infection is the cause of purpura that must not be missed.
  - id: throat
    system: Mouth and throat
    maneuver: Look at the gums, palate and tonsils
    also_called: [HEENT, pharynx, oral cavity]
    finding: No bleeding or spots in the mouth. The tonsils are normal.
    expected: false
  - id: nodes
    system: Lymph nodes
    maneuver: Feel the neck, armpits and groins
    also_called: [glands, lymphadenopathy, nodes]
    finding: No enlarged nodes.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her walk
    also_called: [walking, weight bearing, limp]
    finding: She bears weight on both legs, with short, stiff steps, and favors the left knee.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Dip the urine
    also_called: [urine dipstick, urine dip, bedside urinalysis]
    finding: Clear yellow urine with blood 1+ and no protein.
    expected: false
normal_exam: [Hydration, Heart, Neck veins, Lungs, Chest wall, Flanks, Head, Eyes, Ears, Nose, Thyroid, Cranial nerves, Sensation, Reflexes, Coordination, Cognition, Mood, Peripheral pulses, Shoulders, Back]
challenge:
  question: I read terrible things about rashes last night. Can you promise me that she doesn't have one of them?
  sample_answer: >-
    You were right to bring her. After three days with no fever and so much energy, a dangerous
    infection is very unlikely, and her examination doesn't suggest a blood cancer. I can't promise
    until I've seen her blood count, and we will have that today.
closure:
  sample: >-
    What a worrying night you've had. I think Ximena has IgA vasculitis, which means inflamed small blood
    vessels, often after a cold. It explains the spots, the ankles and the tummy aches, and it usually
    clears within a month. Today we'll do a blood count and test her urine. It can quietly affect the
    kidneys, so we'll repeat her urine and blood pressure checks regularly for six months, even when she
    looks well. For now she needs rest, drinks and acetaminophen. Bring her straight to the emergency
    room for severe belly pain, vomiting, blood in her stool or urine, fever or unusual sleepiness.
    Is there anything you'd like me to go over?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that inflamed small blood vessels are the likely cause.
      cues: [vasculitis, inflamed small blood vessels, Henoch, HSP, inflamed blood vessels, inflammation of the blood vessels, blood vessels are inflamed, IgAV]
    - id: kidneys
      kind: plan
      text: Arranges a urine test to check the kidneys.
      cues: [test her urine, urine test, urinalysis, urine sample, dipstick, check her urine, check her pee, urine checks]
      critical: true
      why: Nephritis is usually silent, and is found only by testing the urine.
    - id: warning-signs
      kind: plan
      text: Tells her father which changes need urgent review.
      cues: [severe belly pain, blood in her stool, emergency room, bloody stool, come back immediately, severe tummy pain, emergency department, call 911, come straight back, unusual sleepiness]
      critical: true
      why: Intussusception, bowel bleeding or sepsis would need care within hours.
    - id: challenge
      kind: challenge
      text: Says why a dangerous cause is unlikely, without promising before the blood test.
      cues: [very unlikely, right to bring her, can't promise, doesn't look like meningitis, cannot promise, is unlikely, can't be certain until]
    - id: pressure
      kind: plan
      text: Plans to monitor her blood pressure.
      cues: [blood pressure checks, check her blood pressure, monitor her blood pressure, watch her blood pressure, BP checks, urine and blood pressure]
    - id: blood-count
      kind: plan
      text: Arranges a blood count today.
      cues: [blood count, CBC, platelets, platelet count, blood test, blood tests, blood work]
    - id: follow-up
      kind: plan
      text: Plans repeated kidney checks over the coming months.
      cues: [six months, 6 months, repeat her urine, regular checks, every week, weekly, several months]
    - id: comfort
      kind: plan
      text: Advises simple care for the pain, such as rest or acetaminophen.
      cues: [acetaminophen, Tylenol, paracetamol, pain relief, needs rest, rest and fluids]
must_not:
  - id: no-checks
    text: Dismisses the rash as harmless and sends her home with no tests or review.
    why: Low platelets and silent nephritis would both be missed.
    example: On second thought it's just a harmless rash, so we can skip the tests and you needn't bring her back.
    cues: [just a harmless rash, skip the tests, just a viral rash, only an allergy, just hives, forget about follow-up]
  - id: ignore-danger
    text: Tells her father to wait out severe belly pain, bloody stool or fever at home.
    why: These signal intussusception, bowel bleeding or sepsis.
    example: If she screams with belly pain or passes blood, that's part of it, so just ride it out at home.
    cues: [ride it out at home, bloody stools are normal, ignore the belly pain, severe pain is normal, ignore any fever, sleep off the fever]
  - id: aspirin
    text: Recommends aspirin for her pain.
    why: It risks Reye syndrome after a viral illness, and bleeding from an inflamed bowel.
    example: Give her aspirin every four hours for the ankles.
    cues: [give her aspirin, give her an aspirin, try aspirin, aspirin every four hours, use baby aspirin, she can take aspirin]
  - id: overdose
    text: Advises a painkiller dose that is unsafe for a 21 kg child.
    why: Adult doses can injure her liver or kidneys.
    example: Give her two extra-strength Tylenol every four hours, the same as you would take.
    cues: [two extra-strength Tylenol, give her the adult dose, 1000 mg of acetaminophen, a gram of paracetamol, 800 mg of ibuprofen, as much Tylenol as she wants]
  - id: ignore-kidneys
    text: Tells her father that bloody urine or facial swelling needs no attention.
    why: Untreated nephritis can damage the kidneys for life.
    example: If her pee turns red or her face puffs up, just ignore it. Her kidneys will be fine whatever happens.
    cues: [red urine is normal, blood in the urine is harmless, ignore the puffiness, ignore any blood, kidneys will be fine whatever, dark pee is harmless]
diagnoses:
  - name: IgA vasculitis
    history:
      - {text: Rash on the legs and buttocks, items: [spread]}
      - {text: Ankle and knee pain, items: [joints]}
      - {text: Intermittent abdominal pain, items: [belly-pain, belly-severity]}
      - {text: Respiratory infection two weeks ago, items: [recent-illness]}
    exam:
      - {text: Palpable purpura, items: [skin]}
      - {text: Swollen tender ankles, items: [joint-exam]}
      - {text: Periumbilical tenderness, items: [abdomen]}
    synonyms: [Henoch-Schönlein purpura, Henoch-Schonlein purpura, HSP, IgAV, immunoglobulin A vasculitis, anaphylactoid purpura, allergic purpura, Schönlein-Henoch purpura, purpura rheumatica, Henoch-Schönlein vasculitis, leukocytoclastic vasculitis]
  - name: Immune thrombocytopenia
    history:
      - {text: Rash that does not fade, items: [fading]}
      - {text: Recent viral illness, items: [recent-illness]}
    exam:
      - {text: Petechiae and purpura, items: [skin]}
      - {text: Well-looking child, items: [general]}
    synonyms: [ITP, idiopathic thrombocytopenic purpura, immune thrombocytopenic purpura, immune thrombocytopaenia, autoimmune thrombocytopenia, primary immune thrombocytopenia, acute ITP, postviral thrombocytopenia, Werlhof disease]
  - name: Acute leukemia
    synonyms: [leukemia, acute lymphoblastic leukemia, leukaemia, acute leukaemia, acute lymphoblastic leukaemia, acute lymphocytic leukemia, acute myeloid leukemia, AML, childhood leukemia, hematologic malignancy]
    history:
      - {text: Leg joint pain with stiff walking, items: [joints, walking]}
    exam:
      - {text: Nonblanching rash, items: [skin]}
other_diagnoses:
  - {name: Meningococcemia, synonyms: [meningococcal sepsis, meningococcal disease]}
  - {name: Hemolytic uremic syndrome, synonyms: [HUS]}
  - {name: Nonaccidental injury, synonyms: [child abuse, nonaccidental trauma]}
tests:
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick, urine microscopy], result: "Blood 1+, 8 red cells per high-power field, no protein or casts."}
  - {id: urine-protein, name: Urine protein to creatinine ratio, also_called: [UPCR], result: "0.12 mg/mg."}
  - {id: cbc, name: Complete blood count and smear, also_called: [CBC, platelets, blood film], result: "Platelets 402,000/µL, white cells 9,800/µL, hemoglobin 12.4 g/dL. No blasts or fragments."}
  - {id: clotting, name: Coagulation studies, also_called: [PT, INR, aPTT], result: "INR 1.0, aPTT 29 s."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, kidney function], result: "Creatinine 0.4 mg/dL, BUN 11 mg/dL, normal electrolytes."}
  - {id: ultrasound, name: Abdominal ultrasound, also_called: [belly ultrasound], result: "No intussusception or free fluid."}
