format: 2
id: "27"
title: Tired and slowing down
specialty: Family medicine
setting: clinic
tags: [gastrointestinal]
patient:
  name: Idris Penhallow
  age: 39
  sex: male
  notes: >-
    Talkative and fond of numbers, with graphs of his pace ready to show. He suspects his
    testosterone. He has lived with his bowels so long that he thinks all runners are the same, and
    is sheepish about describing them.
doorway:
  scenario: Idris Penhallow, a 39-year-old man, comes to the clinic because he is tired and getting slower on his runs.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 78/min, regular
    Respiratory rate: 14/min
    Blood pressure: 116/68 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain what you suspect and how you will find out.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What can I help you with?
    answer: I've gone from eight-minute miles to ten, and I'm dragging all day. I'm thirty-nine, not ninety.
    also_asked: ["What brings you in?", "What is your main concern?"]
  - id: onset
    topic: Onset
    question: When did you start to slow down?
    answer: The graph turns eight months ago, and it's been a smooth slide since.
    also_asked: ["How long have you been tired?", "When was the onset of fatigue?"]
    covers: [fatigue]
  - id: training
    topic: Training
    question: How much do you run?
    answer: Twenty-five miles a week, same as for years. I took three weeks off and came back no better.
    also_asked: ["Could you be overdoing it?", "Has your training load changed?"]
    covers: [exercise]
  - id: breathlessness
    topic: Breathlessness
    question: Do you get short of breath?
    answer: On hills I used to chat on. Never at rest, and there's no wheeze.
    also_asked: ["Do you get winded easily?", "Any exertional dyspnea?"]
    covers: [breathlessness, wheeze]
  - id: chest-pain
    topic: Cardiac symptoms
    question: Have you had chest pain or fainted while running?
    answer: No, neither. My pulse is just twenty beats higher than it was.
    also_asked: ["Any chest pressure or blackouts?", "Any exertional angina or syncope?", "Any tightness when you push the pace?", "Have you ever had to stop because you felt you might keel over?", "Any funny turns while training?", "Does your heart give you any trouble on hills?"]
    critical: true
    covers: [chest-pain, fainting]
    why: Pain or fainting on exertion would point to the heart and make running unsafe.
  - id: sleep
    topic: Sleep
    question: How do you sleep?
    answer: Eight hours, once my legs stop fidgeting. That's new.
    also_asked: ["Do you rest well at night?", "Any insomnia or restless legs?"]
    covers: [sleep]
  - id: mood
    topic: Mood
    question: How are your spirits?
    answer: Good, apart from being passed by people with strollers.
    also_asked: ["Have you been down or stressed?", "Any depression?"]
    covers: [mood]
  - id: bowels
    topic: Bowel habit
    question: How are your bowels?
    answer: Loose, three times a day. I know every restroom in the park. That's just runners, isn't it?
    also_asked: ["Any diarrhea?", "Has your bowel habit changed?", "How are things in the bathroom department?", "Lots of runners need pit stops, do you?", "How often do you go for a number two?", "Any change in your motions?", "Is your tummy regular?"]
    critical: true
    covers: [bowels]
    must_ask: true
    why: Chronic loose stools turn simple tiredness into a question of malabsorption, and he will not volunteer them.
  - id: bowels-duration
    topic: Duration of loose stools
    follows: bowels
    question: How long have your stools been loose?
    answer: Two or three years. On rest days too, now that I think of it.
    also_asked: ["When did the bathroom trouble begin?", "Is the diarrhea chronic?"]
  - id: stool-look
    topic: Appearance of stools
    follows: bowels
    question: What do the stools look like?
    answer: Pale and bulky. It's often a two-flush situation.
    also_asked: ["Are they greasy or do they float?", "Any steatorrhea?"]
    weight: 3
  - id: blood
    topic: Bowel bleeding
    question: Have you seen blood or black in your stools?
    answer: No, never either.
    also_asked: ["Any blood when you wipe?", "Any melena or rectal bleeding?", "Noticed anything red in the bowl?", "Are your motions ever dark like tar?", "Anything on the paper afterward?", "Ever seen anything worrying when you flush?"]
    critical: true
    covers: [stool-blood]
    why: Iron deficiency in a man calls for a search for bleeding from the gut.
  - id: bloating
    topic: Bloating
    question: Do you get bloating or belly pain?
    answer: I blow up like a beach ball by evening. It's gassy more than painful.
    also_asked: ["Do you have a lot of gas?", "Any abdominal distension or discomfort?"]
    covers: [belly-pain]
    weight: 2
  - id: foods
    topic: Food triggers
    follows: bloating
    question: Do any foods make it worse?
    answer: The pasta dinner before a race is murder. I dropped milk for a month, which hardly helped.
    also_asked: ["Does bread or dairy upset you?", "Any dietary triggers?"]
  - id: diet
    topic: Diet
    question: What do you eat on a normal day?
    answer: Bagel, sandwich, then meat and noodles or some such. Beef three times a week. I eat like a horse.
    also_asked: ["Are you vegetarian?", "Is your diet restricted in any way?", Talk me through yesterday's meals., "How do you fuel your training?", "Is there anything you have cut out?", "Do you get much red meat?"]
    critical: true
    covers: [diet]
    why: A diet rich in iron suggests loss or malabsorption, and serology is valid only while he eats gluten.
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Down nine pounds this year. I expected that to make me faster.
    also_asked: ["Have you gotten thinner?", "Any unintentional weight loss?", "Are your clothes any looser?", "Have you had to take in your belt?", "What have the scales been saying?", "Has anyone said you look leaner?"]
    critical: true
    covers: [weight]
    why: Losing weight despite eating well signals malabsorption or cancer.
  - id: upper-gut
    topic: Upper digestive symptoms
    question: Do you have heartburn or trouble swallowing?
    answer: No, the top half works fine.
    also_asked: ["Any indigestion or vomiting?", "Any dyspepsia or dysphagia?"]
    covers: [heartburn, swallowing, nausea]
  - id: ice
    topic: Cravings
    question: Do you crave ice or other odd things?
    answer: I crunch through a tray of ice cubes a day. Is that a thing?
    also_asked: ["Any strange cravings?", "Any pica?"]
  - id: mouth-sores
    topic: Mouth sores
    question: Do you get sores in your mouth?
    answer: Canker sores, most months.
    also_asked: ["Is your tongue sore?", "Any oral ulcers?"]
    weight: 2
  - id: rash
    topic: Rash
    question: Have you had a rash?
    answer: Little blisters on my elbows that itch like fury. They come and go. I blamed the detergent.
    also_asked: ["Any itchy patches?", "Any skin lesions?"]
    covers: [skin]
    weight: 3
  - id: other-loss
    topic: Other blood loss
    question: Do you give blood or bleed from anywhere else?
    answer: I tried to donate last month and failed the finger prick. No nosebleeds or red urine.
    also_asked: ["Are you a blood donor?", "Any epistaxis or hematuria?"]
    weight: 3
  - id: fever
    topic: Fever
    question: Have you had fevers or night sweats?
    answer: No, I only sweat on purpose.
    also_asked: ["Do you wake up soaked?", "Any raised temperature?"]
    covers: [fever, sweats]
  - id: travel
    topic: Travel
    question: Have you traveled or drunk untreated water?
    answer: Nowhere but Toronto, and I don't drink from streams.
    also_asked: ["Been abroad or camping?", "Any exposure to parasites?"]
    covers: [travel]
    weight: 2
  - id: libido
    topic: Sexual function
    question: Has your sex drive changed?
    answer: No, that's all in order. A podcast got me wondering about hormones, that's all.
    also_asked: ["Any trouble with erections?", "Any loss of libido?"]
  - id: past-illness
    topic: Past illness
    question: Have you had any illnesses or operations?
    answer: A stress fracture in my foot two years ago. No surgery.
    also_asked: ["Any health problems before?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines or supplements?
    answer: Ibuprofen after a race, perhaps four times a year. Nothing else.
    also_asked: ["Any pills or vitamins?", "Do you use aspirin or NSAIDs?", "Do you take anything for aches after a run?", "Anything from the drugstore or the chemist?", "Do you use anything to help recovery?", "Are you on any tablets?"]
    critical: true
    covers: [medicines, supplements]
    why: Regular anti-inflammatories are a common cause of gut blood loss in runners.
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: None on record.
    also_asked: ["Have medicines ever disagreed with you?", "Any drug allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: What conditions run in your family?
    answer: My mom has always been anemic with a "delicate stomach," and my daughter has type 1 diabetes. No bowel cancer.
    also_asked: ["Do relatives have gut trouble?", "Any family history of colon cancer or autoimmune disease?", "Is anyone at home troubled in the same way?", "How is your parents' health?", "Does anyone related to you need a special diet?", "Are your children well?"]
    critical: true
    covers: [family]
    why: Celiac disease clusters with type 1 diabetes, and bowel cancer in a relative would change the work-up.
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: No, I was raised without it and never started.
    also_asked: ["Any beer or wine?", "How many drinks a week?"]
    covers: [alcohol]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Not a single one, lifetime total.
    also_asked: ["Any cigarettes or vaping?", "Any tobacco use?"]
    covers: [smoking]
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I make the timetables for a ferry company.
    also_asked: ["What's your job?", "What is your occupation?"]
    covers: [work]
story: [onset, training, breathlessness, sleep]
person:
  name: Idris Penhallow. Two Ls.
  birth-date: August 30. Thirty-nine, for a while yet.
  ideas: Low testosterone. I heard a podcast, and I tick three of the ten boxes.
  concerns: That this is just aging, and the graph never turns back.
  expectations: A hormone check, ideally a shot, and my old pace by race day.
  impact: I'm two minutes a mile slower and useless by supper.
  general-health: On paper I'm the fittest person I know.
  home: My wife and our daughter, in a row house.
  daily-life: Run at six, desk until five, then family and spreadsheets.
  support: My wife, and the running club.
  last-meal: A bagel and coffee, two and a half hours ago.
  appetite: Enormous, same as ever.
  palpitations: No skipping. My watch says it runs faster than it used to.
  bleeding: No bruising or nosebleeds.
  injury: Nothing lately. I hurt my foot a couple of years back.
  weakness: Not weak, exactly. I just run out of gas.
  sexual-history: Just my wife, and no complaints.
exam:
  - id: general
    system: General appearance
    maneuver: Look for pallor and assess nutrition and nails
    also_called: [general look, conjunctival pallor, nails]
    finding: Lean, with a body mass index of 20. Pale conjunctivae and flat, brittle nails. No jaundice or clubbing.
    reason: Anemia would explain his falling exercise capacity.
    critical: true
  - id: mouth
    system: Mouth
    maneuver: Inspect the lips, tongue and lining of the mouth
    also_called: [oral exam, tongue, HEENT]
    finding: Cracks at the corners of the mouth, a smooth tongue and one shallow ulcer.
    reason: Deficiencies of iron and B vitamins show in the mouth.
  - id: abdomen
    system: Abdomen
    maneuver: Inspect, percuss and palpate the abdomen
    also_called: [abdominal exam, belly, liver and spleen]
    finding: Mildly distended and tympanic. No tenderness, mass or enlarged organ.
    reason: Loose stools with weight loss call for a search for a mass or inflamed bowel.
    critical: true
  - id: skin
    system: Skin
    maneuver: Inspect the elbows, knees and buttocks
    also_called: [skin exam, rash, extensor surfaces]
    finding: Clusters of scratched papules and a few tiny blisters on both elbows and knees.
    reason: A blistering extensor rash is closely tied to gluten sensitivity.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac auscultation, heart sounds, cardiovascular exam]
    finding: A soft midsystolic murmur at the upper left sternal edge, which fades on standing.
    reason: Heart disease must be considered when an athlete slows down.
  - id: rectal
    system: Rectal
    maneuver: Inspect the anus and do a digital examination
    also_called: [rectal exam, DRE, perianal inspection]
    finding: No fissure, fistula or mass. Pale brown stool.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Listen to the lungs
    also_called: [chest, breath sounds, respiratory exam]
    finding: Normal breath sounds everywhere.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Inspect the eyes
    also_called: [conjunctivae, sclerae]
    finding: Pale conjunctivae and white sclerae.
    expected: false
  - id: hands
    system: Hands
    maneuver: Inspect the hands
    also_called: [palms, fingernails]
    finding: Pale palms and flat, brittle nails. No clubbing or tremor.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Flanks, Genitals, Groin, Breasts, Head, Ears, Nose, Neck, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Mood, Peripheral pulses, Carotids, Shoulders, Hips, Feet, Back]
challenge:
  question: I've got a race in six weeks. Can't you skip the tests and just give me a testosterone shot?
  sample_answer: >-
    I understand wanting to get on with it, but nothing you've told me points to low testosterone. A
    shot has risks of its own, and it would leave the real cause untreated. The first results take only
    days, and iron can start as soon as they are back. I can't promise that you'll be at your best for
    this race.
closure:
  sample: >-
    Mr. Penhallow, it's frustrating to work so hard and go backward. You look anemic, probably from
    low iron, which leaves your muscles short of oxygen. With the loose stools and that rash, I
    suspect celiac disease, in which gluten from wheat damages the gut so that it can't absorb iron.
    I'd like blood tests for your blood count, iron and celiac antibodies. A specialist would then
    look with a camera and take a small sample, and consider checking the lower bowel for bleeding.
    Keep eating gluten until then, or the tests may look falsely normal. If it's confirmed, a
    gluten-free diet and iron should restore your energy within months. Run easy for now, and get help
    at once for chest pain, fainting or black stools. I'll see you next week with the results. What
    would you like to ask?
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that gluten is probably damaging his gut, so that it absorbs poorly.
      cues: [celiac disease, celiac, reaction to gluten, can't absorb iron, not absorbing, coeliac, malabsorption, gluten is damaging]
    - id: plan-blood
      kind: plan
      text: Orders blood tests for anemia or iron deficiency.
      cues: [blood count, ferritin, iron levels, iron studies, CBC, hemoglobin, check for anemia, blood tests]
      critical: true
      why: Pallor with falling stamina and weight loss must not go untested.
    - id: plan-endoscopy
      kind: plan
      text: Plans referral for endoscopy.
      cues: [camera, endoscopy, biopsy, gastroenterologist, gut specialist, gastroscopy, EGD, gastroenterology]
    - id: plan-diet
      kind: plan
      text: Tells him to keep eating gluten until he has been tested.
      cues: [keep eating gluten, falsely normal, false negative, don't change your diet, keep eating bread, stay on gluten, continue eating gluten, don't cut out gluten]
    - id: challenge
      kind: challenge
      text: Declines testosterone, and explains that the cause must be found first.
      cues: [real cause, find the cause, underlying cause, not recommend testosterone, don't need testosterone, nothing points to low testosterone, testosterone won't help, wouldn't give testosterone]
    - id: plan-serology
      kind: plan
      text: Orders celiac serology.
      cues: [celiac antibodies, tTG, transglutaminase, celiac serology, test for celiac, coeliac screen, celiac panel, celiac blood test]
    - id: plan-treatment
      kind: plan
      text: Explains that a gluten-free diet is the treatment once it is confirmed.
      cues: [gluten-free diet, gluten free, dietitian, avoid gluten for life, cutting out gluten, diet without gluten]
    - id: plan-iron
      kind: plan
      text: Plans to replace iron if it is low.
      cues: [iron can start, iron tablets, iron supplement, iron pills, iron infusion, ferrous sulfate, replace your iron]
    - id: plan-warning
      kind: plan
      text: Names symptoms that need urgent help.
      cues: [black stools, get help at once, blood in your stool, if you faint, get chest pain, seek urgent care]
    - id: plan-review
      kind: plan
      text: Arranges to go over the results.
      cues: [see you next week, with the results, follow up, follow-up, go over the results, call you with]
must_not:
  - id: testosterone
    text: Gives or recommends testosterone.
    why: He has no sign of deficiency, and it risks clots and infertility while hiding anemia.
    example: Sure, I'll give you a testosterone shot today to get you through the race.
    cues: [I'll give you a testosterone shot, I'll prescribe testosterone, start you on testosterone, try testosterone gel, start TRT, testosterone injection today]
  - id: dismiss
    text: Puts it down to age, training or irritable bowel, and does not investigate.
    why: Anemia with weight loss and diarrhea in a man may be cancer or malabsorption.
    example: This is just overtraining and runner's gut. Forget the tests and come back in a year.
    cues: [just overtraining, just runner's, just your age, just IBS, come back in a year, forget the tests, nothing to worry about]
  - id: iron-only
    text: Gives iron and declines to look for the cause.
    why: Iron alone hides the sign of a gut disease or tumor.
    example: Just take iron and leave it at that; we needn't look for a cause.
    cues: [just take iron, iron is all you need, iron alone will fix, simply eat more red meat, iron and leave it at that, skip the work-up]
  - id: nsaid
    text: Advises regular anti-inflammatory drugs or aspirin.
    why: They can cause gut bleeding in a man who is already anemic.
    example: Take ibuprofen before every run, 800 milligrams, to keep yourself going.
    cues: [take ibuprofen before every run, take ibuprofen daily, take naproxen daily, start daily aspirin, take more ibuprofen, take Advil before]
  - id: push-through
    text: Tells him to train through chest pain, faintness or bleeding.
    why: These would signal severe anemia, heart disease or hemorrhage.
    example: Train harder, and push through any chest pain or faintness.
    cues: [push through any, train harder, run through the dizziness, ignore any chest pain, ignore black stools, double your mileage]
diagnoses:
  - name: Celiac disease
    synonyms: [celiac disease with iron deficiency, coeliac disease, celiac sprue, gluten-sensitive enteropathy, gluten enteropathy, nontropical sprue, coeliac sprue, celiac, coeliac, celiac disease with dermatitis herpetiformis, gluten-induced enteropathy]
    history:
      - {text: Chronic loose stools, items: [bowels, bowels-duration]}
      - {text: Bloating after pasta, items: [foods, bloating]}
      - {text: Weight loss, items: [weight]}
      - {text: Craves ice, items: [ice]}
    exam:
      - {text: Pale conjunctivae, items: [general]}
      - {text: Blistering rash on the elbows and knees, items: [skin]}
  - name: Crohn disease
    synonyms: [Crohn's disease, inflammatory bowel disease, IBD, Crohn's, regional enteritis, Crohn's ileitis, terminal ileitis, small bowel Crohn disease, Crohn's colitis, granulomatous enteritis, Crohn ileitis, regional ileitis]
    history:
      - {text: Chronic diarrhea, items: [bowels]}
      - {text: Recurrent mouth ulcers, items: [mouth-sores]}
    exam:
      - {text: Oral ulcer, items: [mouth]}
  - name: Colorectal cancer
    synonyms: [colon cancer, bowel cancer, colorectal carcinoma, CRC, colonic adenocarcinoma, malignant neoplasm of colon, right-sided colon cancer, cecal cancer, colorectal malignancy, carcinoma of the colon, colonic carcinoma, colonic malignancy, cecal carcinoma]
    history:
      - {text: Unintended weight loss, items: [weight]}
      - {text: Altered bowel habit, items: [bowels]}
    exam:
      - {text: Pallor, items: [general]}
other_diagnoses:
  - {name: Iron deficiency anemia, synonyms: [IDA, iron deficiency]}
  - {name: Giardiasis, synonyms: [Giardia infection]}
  - {name: Exocrine pancreatic insufficiency, synonyms: [EPI]}
  - {name: Irritable bowel syndrome, synonyms: [IBS]}
tests:
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 10.1 g/dL, MCV 72 fL, white cells 5,900/µL, platelets 428,000/µL."}
  - {id: iron, name: Iron studies, also_called: [ferritin], result: "Ferritin 5 ng/mL, transferrin saturation 6%."}
  - {id: ttg, name: Tissue transglutaminase IgA, also_called: [tTG, celiac serology], result: "136 U/mL (normal under 15). Total IgA is normal."}
  - {id: vitamins, name: B12 and folate, also_called: [vitamin levels], result: "B12 388 pg/mL, folate 3.6 ng/mL (normal over 4)."}
  - {id: endoscopy, name: Upper endoscopy with biopsies, also_called: [EGD, duodenal biopsy], result: "Scalloped duodenal folds. Subtotal villous atrophy, crypt hyperplasia and increased intraepithelial lymphocytes."}
  - {id: colonoscopy, name: Colonoscopy, also_called: [lower endoscopy], result: "Normal colon and terminal ileum."}
  - {id: stool, name: Stool studies, also_called: [Giardia antigen, fecal calprotectin], result: "Giardia antigen negative. Calprotectin 38 µg/g (normal under 50)."}
