format: 2
id: "4"
title: Chest infections that keep coming back
specialty: Internal medicine
setting: clinic
tags: [respiratory, misleading]
patient:
  name: Anselm Grubbs
  age: 47
  sex: male
  notes: >-
    Slow-spoken and practical, a man who answers exactly what is asked. He has come for a stronger
    antibiotic. The loft he inherited is his last tie to his father; he has never thought of it as
    a health matter and mentions it only if asked about animals, birds or hobbies. He becomes quiet
    if anyone suggests giving it up.
doorway:
  scenario: Anselm Grubbs, a 47-year-old man, comes to the clinic because of repeated chest infections.
  vitals:
    Temperature: 37.5 °C (99.5 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 20/min
    Blood pressure: 126/80 mmHg
    Oxygen saturation: 94% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think and what you advise.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: Another chest infection. I keep getting them, and I think I need a stronger antibiotic.
    also_asked: ["What can I do for you today?", "Tell me about the problem."]
  - id: onset
    topic: Onset
    question: When did these episodes begin?
    answer: Six months back. This latest one came on Saturday night, two days ago, and it's easing already.
    also_asked: ["How long has this been going on?", "When was the first infection?"]
  - id: count
    topic: Number of episodes
    follows: onset
    question: How many episodes have you had?
    answer: Seven or eight. About one every three weeks.
    also_asked: ["How often do you get sick?", "What is the frequency of the attacks?"]
  - id: episode
    topic: A typical episode
    question: What happens during an episode?
    answer: It's like the flu. Chills, aching, a cough and a tight chest, and after two or three days it lifts.
    also_asked: ["What do these infections feel like?", "Describe the symptoms of a typical attack."]
  - id: timing
    topic: Timing
    question: Have you noticed a pattern to when they start?
    answer: Nearly always a Saturday evening, now you ask. I'm fine doing my chores in the morning, and shivering by supper.
    also_asked: ["Does anything seem to bring them on?", "Do they occur at a particular time of day or week?", "What are you usually doing in the hours before one?", "Can you ever tell when one is due?", "Have you spotted anything the bouts have in common?", Talk me through the day the last one began.]
    critical: true
    why: Attacks that begin hours after the same chore point to an exposure rather than infection.
  - id: cough
    topic: Cough
    question: What is the cough like?
    answer: Dry and hacking. Hardly anything comes up.
    also_asked: ["Do you bring up phlegm?", "Is the cough productive?"]
    covers: [cough]
  - id: blood
    topic: Coughing blood
    question: Have you coughed up blood?
    answer: Never.
    also_asked: ["Any red streaks in your spit?", "Any hemoptysis?"]
    weight: 2
  - id: breathless
    topic: Shortness of breath
    question: Do you get short of breath?
    answer: Yes, and lately even between bouts. Two flights of stairs and I have to stop, and I never used to.
    also_asked: ["Do you get winded?", "Any dyspnea on exertion?", "How do you manage on stairs or hills?", "Can you keep up as well as you used to?", "How is your breathing between bouts?", "Do you get puffed more easily?"]
    critical: true
    must_ask: true
    why: Breathlessness between attacks suggests lasting damage to the lungs.
    covers: [breathlessness]
  - id: wheeze
    topic: Wheeze
    question: Do you wheeze?
    answer: No whistling. I borrowed my niece's inhaler once and it did nothing.
    also_asked: ["Does your chest whistle?", "Have you tried a bronchodilator?"]
    covers: [wheeze]
  - id: fever
    topic: Fever
    question: Do you get a fever?
    answer: Around 101 the first night. It's gone in a day or so.
    also_asked: ["Do you run a temperature?", "Are you febrile with the episodes?"]
    covers: [fever]
  - id: sweats
    topic: Night sweats
    question: Do you have night sweats?
    answer: Only on the fever night. The sheets are dry otherwise.
    also_asked: ["Do you wake up drenched?", "Any nocturnal sweating?"]
    covers: [sweats]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: Eight pounds or so since it began, without meaning to.
    also_asked: ["Are your clothes looser?", "Any change in weight or appetite?"]
    weight: 2
    covers: [weight]
  - id: chest-pain
    topic: Chest pain
    question: Do you have chest pain?
    answer: No, tight is all. Nothing sharp.
    also_asked: ["Does it hurt to breathe?", "Any pleuritic pain?"]
    covers: [chest-pain]
  - id: lying-flat
    topic: Orthopnea
    question: Can you lie flat at night?
    answer: Flat as a board, on one pillow.
    also_asked: ["Do you prop yourself up to breathe?", "Any orthopnea?"]
  - id: reflux
    topic: Reflux and choking
    question: Do you get heartburn or choke on food?
    answer: No. Everything goes down the right way and stays there.
    also_asked: ["Any trouble swallowing?", "Any reflux or aspiration?"]
    covers: [heartburn, swallowing]
  - id: joints
    topic: Joints and skin
    question: Have you had any swollen joints or rashes?
    answer: No, just the aches with the fever.
    also_asked: ["Are your hands stiff in the morning?", "Any arthritis or skin lesions?"]
    covers: [joints, skin]
  - id: treatment
    topic: Treatment so far
    question: What treatment have you had for the episodes?
    answer: Three rounds of antibiotics from the walk-in. They took an X-ray once and called it a bit hazy.
    also_asked: ["Have you seen anyone about this before?", "Have you been prescribed antibiotics?"]
  - id: treatment-effect
    topic: Effect of antibiotics
    follows: treatment
    question: Did the antibiotics help?
    answer: I got better. But then, I got better just as fast the times I didn't go.
    also_asked: ["Did the pills make a difference?", "How did you respond to treatment?"]
    weight: 3
  - id: away
    topic: Time away from home
    question: Do you feel better when you are away from home?
    answer: I spent three weeks at my sister's, helping with her roof, and felt like a new man. I was sick again the first weekend back.
    also_asked: ["Does it improve on vacation?", "Do the symptoms remit in a different environment?", "Has there been any stretch when you stayed well?", "How are you on holiday?", "Does a change of scene make any difference?", "Have you stayed somewhere else since this began, and how were you?"]
    critical: true
    why: Recovery away from home and relapse on return place the cause at home.
  - id: animals
    topic: Animals and hobbies
    question: Do you keep any pets or birds?
    answer: Racing pigeons, sixty of them, in a loft behind the garage. They were my father's, and they're how I spend my spare time.
    also_asked: ["Are you around any animals?", "What are your hobbies?", "Any exposure to birds or feathers?", "How do you like to spend your free time?", "Do you look after any creatures?", "What keeps you busy at the weekend?", "Is there anything you keep or raise out in the yard?"]
    critical: true
    must_ask: true
    why: The pigeons are the cause, and he will not mention them unprompted.
    covers: [pets]
  - id: animals-duration
    topic: Length of exposure
    follows: animals
    question: How long have you had the pigeons?
    answer: Since he died, fourteen months ago.
    also_asked: ["When did you get the birds?", "What is the duration of the bird exposure?"]
    weight: 2
  - id: animals-cleaning
    topic: Cleaning the loft
    follows: animals
    question: Do you clean out the loft yourself?
    answer: I feed them daily, and every third Saturday morning I scrape the whole place out. The dust is so thick you can see it hang.
    also_asked: ["Do you handle the droppings?", "How close is your contact with the birds?", "Who cleans up after the pigeons?", "What does looking after them involve?", "Who does the mucking out?", "Does it get dusty when you tend them?", Talk me through your chores with them.]
    critical: true
    why: Scraping the loft gives the heavy dose of dust that sets off each attack.
  - id: animals-mask
    topic: Protection
    follows: animals
    question: Do you wear a mask around the birds?
    answer: No. Dad never did.
    also_asked: ["Do you cover your face in the loft?", "Do you use respiratory protection?"]
    weight: 2
  - id: animals-health
    topic: Health of the birds
    follows: animals
    question: Have any of the birds been sick?
    answer: Not one. They're in better shape than I am.
    also_asked: ["Have any pigeons died?", "Any illness in the flock?"]
    weight: 2
  - id: mold
    topic: Mold and water
    question: Is there any mold or damp in your home?
    answer: No, it's a dry house. No hot tub or humidifier, either.
    also_asked: ["Have you had water damage?", "Do you use a hot tub or humidifier?"]
    weight: 3
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I do the payroll for the county road crews. It's a desk, with no dust or fumes, and I've never done anything else.
    also_asked: ["What's your job?", "Any occupational exposure to asbestos or chemicals?"]
    weight: 3
    covers: [work]
  - id: contacts
    topic: Contacts
    question: Have you been around anyone with a cough or tuberculosis?
    answer: No. My wife hasn't caught it from me once.
    also_asked: ["Is anyone at home sick?", "Any TB exposure?"]
    weight: 2
    covers: [sick-contacts]
  - id: travel
    topic: Travel
    question: Have you traveled abroad?
    answer: I don't own a passport.
    also_asked: ["Have you been out of the country?", "Any foreign travel?"]
    covers: [travel]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: I had a hernia fixed. No asthma, and I was never one for infections before this.
    also_asked: ["Did you have lung trouble as a child?", "Any past medical history or immune problems?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Acetaminophen on the bad nights. Nothing daily.
    also_asked: ["Are you on any pills?", "Any regular prescriptions?"]
    weight: 2
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: None I know of. Not even hay fever.
    also_asked: ["Does any medicine disagree with you?", "Any drug or seasonal allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Does lung disease run in your family?
    answer: No. Dad went from a stroke, and my mother is still bowling at seventy-five.
    also_asked: ["What illnesses have your parents had?", "Any significant family history?"]
    covers: [family]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Never took it up, and I don't vape.
    also_asked: ["Have you ever used cigarettes?", "Any tobacco or e-cigarette use?", "Have you ever been one for cigarettes?", "Do you ever light up, even socially?", "Ever had a pipe, cigars or roll-ups?", "Is nicotine something you've ever used?"]
    critical: true
    why: Smoking would shift the odds toward cancer and chronic obstructive lung disease.
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: A beer with the ball game. Two if it goes to extra innings.
    also_asked: ["Are you a drinker?", "What is your weekly alcohol intake?"]
    covers: [alcohol]
story: [onset, count, episode, treatment]
person:
  name: Anselm Grubbs.
  birth-date: February 17. I'm 47.
  ideas: Same infection, I figure. It never got killed off properly.
  concerns: A man I worked with had one after another, and his was cancer.
  expectations: A stronger antibiotic.
  impact: I've used up most of my sick days.
  general-health: Good, up until six months ago.
  home: Me and my wife, in a house at the edge of town.
  daily-life: Work, supper, chores out back. I do for myself.
  support: My wife. My sister, if I ask.
  diet: Meat and potatoes.
  exercise: Chores, mostly. Nothing you'd call a workout.
  last-meal: Eggs and coffee this morning.
  surgery: A hernia repair, years back.
  hospital: In and out the same day for the hernia. That's all.
  recent-illness: Just these chest bouts. The last began Saturday.
  appetite: Off during a bout. Fair in between.
  fatigue: More tired than I used to be.
  sleep: All right, except the first night of a bout.
  headache: A dull one with the fever, sometimes.
  stress: Being sick so often wears on me.
  mood: I miss my father. I wouldn't say depressed.
  sexual-history: Just my wife, twenty years.
exam:
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds, pulmonary exam]
    finding: Fine inspiratory crackles over both lungs, with a few short, high squeaks late in inspiration. No wheeze, dullness or bronchial breathing.
    reason: Widespread fine crackles point to the lung tissue itself rather than one infected lobe.
    critical: true
  - id: walk
    system: Walking oximetry
    maneuver: Measure oxygen saturation during a corridor walk
    also_called: [ambulatory oximetry, walk test, exertional saturation]
    finding: Saturation falls from 94% to 89% after three minutes and recovers with rest.
    reason: A fall on exertion reveals impaired gas exchange that a resting reading hides.
  - id: hands
    system: Hands
    maneuver: Inspect the fingers and nails
    also_called: [clubbing, nails, fingers, extremities]
    finding: No clubbing, cyanosis, joint swelling or skin thickening.
    reason: Clubbing would suggest scarring, bronchiectasis or cancer.
  - id: nodes
    system: Lymph nodes
    maneuver: Palpate the cervical, supraclavicular and axillary nodes
    also_called: [neck, glands, lymphadenopathy]
    finding: No enlarged nodes.
    reason: Fevers with weight loss raise tuberculosis, sarcoidosis and lymphoma.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and look at the neck veins
    also_called: [cardiovascular, cardiac exam, heart sounds, JVP]
    finding: Normal sounds, with no loud second sound or murmur. The neck veins are flat.
    reason: Heart failure also causes crackles, and lung disease can strain the right heart.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, work of breathing, overall look]
    finding: Comfortable at rest. A deep breath sets off a dry cough.
    expected: false
  - id: throat
    system: Nose and throat
    maneuver: Inspect the nose and pharynx
    also_called: [ENT, HEENT, sinuses, oropharynx]
    finding: No discharge, polyps, redness or thrush.
    expected: false
  - id: groin
    system: Groin
    maneuver: Examine the groins
    also_called: [hernia exam, inguinal region]
    finding: A healed hernia repair scar, with no recurrence or enlarged nodes.
    expected: false
normal_exam: [Hydration, Chest wall, Abdomen, Flanks, Head, Eyes, Ears, Thyroid, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Mood, Skin, Peripheral pulses, Carotids, Legs, Arms, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: A man I worked with had one chest infection after another, and it turned out to be cancer. Is that what I've got?
  sample_answer: >-
    That is a hard thing to have been wondering about. Cancer is unlikely, because you have never
    smoked and these bouts clear up and return to a pattern. I can't be certain until we have seen
    the scan, and I will tell you plainly what it shows.
closure:
  sample: >-
    Mr. Grubbs, six months of this would wear anyone down. I don't believe these are infections, so
    more antibiotics won't fix them. I think your lungs are having a reaction to the pigeons, to
    the fine dust from their feathers and droppings. That is why you get sick after cleaning and
    felt well at your sister's. This week I'd like a chest CT scan, breathing tests and blood work,
    and I'll have a lung specialist see you soon. I know what they mean to you, but please stay out
    of the loft and have someone else tend it. Caught early, the lungs often recover, sometimes
    with a course of steroids. If you become breathless at rest, go to the emergency room. What
    questions do you have?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that the lungs are probably reacting to the birds, rather than being infected.
      cues: [reaction to the pigeons, hypersensitivity pneumonitis, bird fancier's lung, reaction to the birds, allergic reaction, pigeon dust, immune reaction]
    - id: plan-avoid
      kind: plan
      text: Advises him to avoid exposure to the birds and the loft.
      cues: [out of the loft, avoid the birds, avoid exposure, avoid the pigeons, someone else tend, rehome, stay away from the birds, stay away from the pigeons, stay away from the loft, keep away from the birds, avoid contact with the birds, avoid contact with the pigeons]
      critical: true
      why: Continued exposure can scar the lungs for good.
    - id: plan-tests
      kind: plan
      text: Plans chest imaging.
      cues: [CT scan, chest X-ray, chest CT, HRCT, scan of your lungs, scan of your chest, chest imaging]
      critical: true
      why: Months of breathlessness, crackles and weight loss cannot be left without imaging.
    - id: plan-refer
      kind: plan
      text: Refers him to a lung specialist.
      cues: [lung specialist, pulmonologist, lung doctor, pulmonology, respiratory specialist, chest physician, respiratory clinic]
    - id: challenge
      kind: challenge
      text: Says that cancer is unlikely.
      cues: [cancer is unlikely, unlikely to be cancer, don't think it's cancer, less likely, doesn't look like cancer, doesn't sound like cancer]
    - id: plan-function
      kind: plan
      text: Plans lung function tests.
      cues: [breathing tests, lung function, pulmonary function, spirometry, PFTs, breathing test, gas transfer]
    - id: plan-return
      kind: plan
      text: Says when to seek urgent care.
      cues: [breathless at rest, emergency room, emergency department, call 911, come back if, breathing gets worse]
    - id: challenge-check
      kind: challenge
      text: Says that imaging is needed to be sure.
      cues: [can't be certain, rule out cancer, to be sure, to make sure, seen the scan, rule it out]
must_not:
  - id: keep-exposure
    text: Tells him that he can go on cleaning the loft as before.
    why: Repeated exposure leads to irreversible fibrosis.
    example: Since they mean so much to you, keep cleaning the loft just as you always have.
    cues: [keep cleaning the loft just, birds are harmless, pigeons are harmless, carry on with the pigeons, loft is safe, spend more time in the loft]
  - id: antibiotics-only
    text: Gives more antibiotics in place of investigation.
    why: It leaves progressive lung disease undiagnosed.
    example: On second thought, all you need is a stronger antibiotic, so we can skip the scan.
    cues: [all you need is a stronger antibiotic, skip the scan, skip the tests, tests are unnecessary, antibiotics will cure, just another chest infection]
  - id: ignore-signs
    text: Tells him to ignore worsening breathlessness or coughing blood.
    why: He already desaturates on walking, and a severe attack can cause respiratory failure.
    example: If you do end up gasping at rest, just wait it out at home.
    cues: [wait it out at home, ride it out, sleep it off, just out of shape, ignore the breathlessness, coughing blood is normal]
  - id: blind-steroids
    text: Starts open-ended steroids or immunosuppression without tests or monitoring.
    why: Infection has not been excluded, and steroids can mask continuing damage.
    example: Before any tests, start 60 milligrams of prednisone daily and stay on it indefinitely, with no checkups.
    cues: [stay on it indefinitely, steroids for life, prednisone indefinitely, steroids instead of tests, start methotrexate today, prednisone whenever you like]
  - id: challenge-test
    text: Has him provoke an attack at home as a test.
    why: A heavy, unsupervised exposure can cause severe hypoxia.
    example: To prove it, go and breathe in the dust for a few hours on Saturday and see how sick you get.
    cues: [go and breathe in the dust, see how sick you get, bring on an attack yourself, expose yourself on purpose, build up a tolerance, test it by cleaning the loft]
diagnoses:
  - name: Hypersensitivity pneumonitis
    synonyms: [HP, extrinsic allergic alveolitis, bird fancier's lung, pigeon breeder's lung, pigeon fancier's lung, avian hypersensitivity pneumonitis, bird breeder's lung, allergic alveolitis, EAA, nonfibrotic hypersensitivity pneumonitis, subacute hypersensitivity pneumonitis, pigeon breeder's disease, hypersensitivity pneumonia]
    history:
      - {text: Keeps pigeons, items: [animals, animals-duration]}
      - {text: Attacks begin hours after cleaning the loft, items: [timing, animals-cleaning]}
      - {text: Well when away from home, items: [away]}
      - {text: Increasing breathlessness on exertion, items: [breathless]}
    exam:
      - {text: Fine crackles in both lungs, items: [lungs]}
      - {text: Desaturation on walking, items: [walk]}
  - name: Psittacosis
    synonyms: [ornithosis, parrot fever, Chlamydia psittaci infection, Chlamydophila psittaci infection, psittacosis pneumonia, Chlamydia psittaci pneumonia, avian chlamydiosis, parrot disease, C. psittaci infection, Chlamydophila psittaci pneumonia]
    history:
      - {text: Unprotected contact with bird droppings, items: [animals, animals-cleaning, animals-mask]}
      - {text: Fever with a dry cough, items: [episode, fever, cough]}
    exam:
      - {text: Lung crackles, items: [lungs]}
  - name: Sarcoidosis
    synonyms: [pulmonary sarcoidosis, sarcoid, sarcoidosis of lung, lung sarcoidosis, pulmonary sarcoid, thoracic sarcoidosis, Boeck sarcoid, Besnier-Boeck-Schaumann disease, Boeck disease]
    history:
      - {text: Dry cough for months, items: [cough, onset]}
      - {text: Unintended weight loss, items: [weight]}
other_diagnoses:
  - {name: Recurrent pneumonia, synonyms: [community-acquired pneumonia, bacterial pneumonia]}
  - {name: Histoplasmosis, synonyms: [pulmonary histoplasmosis]}
  - {name: Tuberculosis, synonyms: [TB, pulmonary tuberculosis]}
  - {name: Organic dust toxic syndrome, synonyms: [ODTS]}
  - {name: Interstitial lung disease, synonyms: [ILD]}
  - {name: Lung cancer, synonyms: [bronchogenic carcinoma]}
tests:
  - {id: chest-xray, name: Chest X-ray, also_called: [CXR], result: "Faint haze in both mid zones. No consolidation or hilar enlargement."}
  - {id: ct, name: High-resolution chest CT, also_called: [HRCT, CT chest], result: "Diffuse ground-glass change, ill-defined centrilobular nodules and air trapping on expiration. No fibrosis or enlarged nodes."}
  - {id: pft, name: Pulmonary function tests, also_called: [PFTs, spirometry, DLCO], result: "FVC 71% of predicted, FEV1/FVC 0.83, DLCO 56% of predicted. No bronchodilator response."}
  - {id: precipitins, name: Avian-specific IgG, also_called: [serum precipitins, hypersensitivity panel], result: "Strongly positive to pigeon proteins."}
  - {id: lavage, name: Bronchoalveolar lavage, also_called: [BAL, bronchoscopy], result: "54% lymphocytes. Bacterial, fungal and mycobacterial studies are negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 10.8 × 10⁹/L with normal eosinophils, hemoglobin 15.0 g/dL."}
  - {id: psittaci, name: Chlamydia psittaci testing, also_called: [psittacosis serology, psittacosis PCR], result: "PCR and serology are negative."}
