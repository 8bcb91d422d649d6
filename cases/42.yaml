format: 2
id: "42"
title: A sore throat that keeps getting worse
specialty: Family medicine
setting: clinic
tags: [ear-nose-throat]
patient:
  name: Saoirse Tanaka
  age: 22
  sex: female
  notes: >-
    Talking hurts, so she keeps her answers short, in a thick voice, and spits into a paper cup. She is
    miserable but cooperative. She has little money, dreads needles, and hopes to leave with a prescription.
doorway:
  scenario: Saoirse Tanaka, a 22-year-old woman, comes to the clinic with a sore throat.
  vitals:
    Temperature: 38.8 °C (101.8 °F)
    Heart rate: 106/min, regular
    Respiratory rate: 18/min
    Blood pressure: 114/70 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Examine the patient.
    - Tell her what you have found and what she needs.
    - Write down three diagnoses with supporting evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What is the matter today?
    answer: My throat. Worst I've ever had. I think I need antibiotics.
    also_asked: ["What brings you in?", "How can I help?"]
  - id: onset
    topic: Onset
    question: When did the sore throat start?
    answer: Six days ago. Just a regular one at first.
    also_asked: ["How many days has it hurt?", "What is the duration of the throat pain?"]
  - id: course
    topic: Course
    follows: onset
    question: How has it changed since it began?
    answer: Thought it was easing. Then two days ago it got way worse.
    also_asked: ["Is it getting better or worse?", "Has the pain progressed?"]
  - id: side
    topic: Side
    question: Is the pain worse on one side?
    answer: All on the left now.
    also_asked: ["Where in your throat does it hurt?", "Is it unilateral?", "Can you point to where it's worst?", "Is it the same left and right?", "Does it hurt all over or in one spot?", "Whereabouts do you feel it most?"]
    critical: true
    why: Pain that settles on one side suggests an abscess rather than tonsillitis.
  - id: severity
    topic: Severity
    question: How bad is the pain out of ten?
    answer: Six sitting here. Nine when I swallow. Like a fishhook.
    also_asked: ["How much does it hurt?", "How severe is the odynophagia?"]
  - id: ear
    topic: Ear pain
    question: Does the pain go to your ear?
    answer: Left one. Stabs. I can hear okay.
    also_asked: ["Do you have an earache?", "Does the pain radiate?"]
    covers: [ears]
  - id: swallowing
    topic: Swallowing
    question: Are you able to swallow?
    answer: Sips, barely. No food since the day before yesterday.
    also_asked: ["Can you eat and drink?", "Any dysphagia to solids or liquids?", "Are you getting anything down?", "Can you manage sips of water?", "What happens when you try to drink?", "How are you doing with meals?"]
    critical: true
    covers: [swallowing]
    why: Poor swallowing decides the need for fluids and medicine through a vein.
  - id: drooling
    topic: Saliva
    follows: swallowing
    question: Have you been drooling?
    answer: On my pillow. I can get spit down, it just hurts less to use the cup.
    also_asked: ["Can you manage your own spit?", "Are you handling your secretions?"]
    weight: 3
  - id: urine
    topic: Hydration
    follows: swallowing
    question: Are you passing as much urine as usual?
    answer: Once since last night. Dark.
    also_asked: ["When did you last pee?", "Has your urine output fallen?"]
    covers: [urine]
    weight: 2
  - id: jaw
    topic: Mouth opening
    question: Can you open your mouth fully?
    answer: No. Could hardly get my toothbrush in.
    also_asked: ["Is your jaw tight?", "Any trismus?", "Can you yawn properly?", "Could you bite into a sandwich?", "Is it hard to brush your teeth?", "Can you fit three fingers between your teeth?"]
    critical: true
    why: Trismus means that infection has spread beyond the tonsil.
  - id: voice
    topic: Voice
    question: Has your voice changed?
    answer: Since yesterday. Not hoarse. Like I'm talking around a dumpling.
    also_asked: ["Do you sound different from usual?", "Is your speech muffled or hoarse?", "Is this how you normally sound?", "Has anyone said you're hard to understand?", "Do your words come out thick?", "Are you talking differently?"]
    critical: true
    why: A muffled voice signals swelling of the palate or the deeper throat.
  - id: breathing
    topic: Airway
    question: Are you having any trouble breathing?
    answer: No. No weird noises, and I can lie flat.
    also_asked: ["Does your throat feel like it is closing?", "Any stridor or dyspnea?", "Are you getting enough air?", "Can you lie flat comfortably?", "Any noise when you take air in?", "Do you ever feel you're choking?"]
    critical: true
    covers: [breathlessness, wheeze]
    must_ask: true
    why: Swelling in the throat can close the airway.
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: On and off all week. 102 last night, with chills.
    also_asked: ["Have you been hot and shivery?", "What was your highest temperature?"]
    covers: [fever]
    weight: 1
  - id: neck
    topic: Neck
    question: Is your neck stiff or swollen?
    answer: Sore lump under my jaw, on the left. I can turn my head fine.
    also_asked: ["Are your glands up?", "Any neck swelling or limited movement?", "Can you look over each shoulder?", "Any tender lumps under your jaw?", "Can you tip your head back?", "Does your collar feel tight?"]
    critical: true
    covers: [lumps]
    why: A stiff or swollen neck warns of spread to the deep spaces or the jugular vein.
  - id: cough
    topic: Cold symptoms
    question: Do you have a cough or runny nose?
    answer: Neither.
    also_asked: ["Does it feel like a cold?", "Any coryza or congestion?"]
    covers: [cough]
  - id: chest-pain
    topic: Chest pain
    question: Do you have any chest pain?
    answer: No. Nothing below the neck.
    also_asked: ["Does it hurt when you breathe in?", "Any pleuritic pain?"]
    covers: [chest-pain]
    weight: 2
  - id: fatigue
    topic: Fatigue
    question: Have you been unusually tired?
    answer: Wiped out this week. Fine before.
    also_asked: ["How is your energy?", "Any prolonged malaise?"]
    covers: [fatigue]
  - id: rash
    topic: Rash
    question: Have you noticed a rash?
    answer: No. Looked.
    also_asked: ["Any spots on your skin?", "Any skin eruption?"]
    covers: [skin]
  - id: belly
    topic: Abdominal symptoms
    question: Have you had belly pain or vomiting?
    answer: No. Just hungry.
    also_asked: ["Is your stomach upset?", "Any nausea or left upper abdominal pain?"]
    covers: [belly-pain, nausea]
  - id: teeth
    topic: Teeth
    question: Have you had toothache or dental work lately?
    answer: No. Wisdom teeth came out at seventeen.
    also_asked: ["Any bad teeth?", "Any recent dental infection?"]
  - id: foreign-body
    topic: Throat injury
    question: Could something have stuck in or scratched your throat?
    answer: No bones or anything.
    also_asked: ["Did you swallow a fish bone?", "Any foreign body or trauma?"]
  - id: contacts
    topic: Contacts
    question: Has anyone around you been ill?
    answer: Two of my swim kids had strep.
    also_asked: ["Have you been near anyone with strep or mono?", "Any sick contacts?"]
    covers: [sick-contacts]
  - id: earlier-episodes
    topic: Earlier throat infections
    question: Do you often get throat infections?
    answer: Tonsillitis, about twice a year. Never like this. Still have my tonsils.
    also_asked: ["Has this happened before?", "Any recurrent tonsillitis or a tonsillectomy?"]
    weight: 2
  - id: past-illness
    topic: Medical history
    question: Do you have any other health problems?
    answer: None. No diabetes, no immune stuff.
    also_asked: ["Are you normally well?", "Any chronic illness or immunosuppression?"]
    covers: [past-illness, general-health]
  - id: medicines
    topic: Medicines
    question: What medicines have you been taking?
    answer: Kids' liquid ibuprofen. Can't do pills. Helps for an hour. No antibiotics.
    also_asked: ["Have you tried anything for it?", "Are you on any medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: Amoxicillin.
    also_asked: ["Can you take penicillin?", "Any antibiotic allergies?", "Has any medicine ever disagreed with you?", "Is there anything you've been told never to take?", "Have you been all right with antibiotics before?", "Have tablets ever brought you out in a rash?"]
    critical: true
    covers: [allergies]
    must_ask: true
    why: The usual antibiotics are penicillins, and she has had a severe reaction to one.
  - id: reaction
    topic: Allergic reaction
    follows: allergies
    question: What happened when you took amoxicillin?
    answer: Hives and fat lips, within an hour. I was nineteen. Needed a shot.
    also_asked: ["What sort of reaction was it?", "Was it anaphylaxis?"]
    weight: 3
  - id: vaccines
    topic: Vaccines
    question: Did you have your childhood vaccines?
    answer: All of them.
    also_asked: ["Are your shots up to date?", "Are you immunized against diphtheria and Hib?"]
    covers: [vaccines]
  - id: sex
    topic: Sexual history
    question: Are you sexually active?
    answer: With my girlfriend. Three years, only her. She's not sick.
    also_asked: ["Any new partners?", "Any risk of a sexually transmitted infection?"]
    covers: [sexual-history]
  - id: period
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. Period ended four days ago.
    also_asked: ["When was your last period?", "What is your LMP?"]
    covers: [periods, pregnancy]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Roll my own. Four a day. Not this week.
    also_asked: ["Do you vape or have cigarettes?", "Any tobacco use?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol and drugs
    question: Do you drink or use drugs?
    answer: Few beers on payday. That's it.
    also_asked: ["How much alcohol do you have?", "Any recreational substances?"]
    covers: [alcohol, drugs]
  - id: family
    topic: Family history
    question: Are there any illnesses in your family?
    answer: Dad has gout. Nothing else.
    also_asked: ["Are your parents healthy?", "Any relevant family history?"]
    covers: [family]
  - id: work
    topic: Work
    question: What do you do for work?
    answer: Teach swimming. Hourly. No sick pay.
    also_asked: ["Do you have a job?", "What is your occupation?"]
    covers: [work]
story: [onset, course, severity, ear]
person:
  name: Saoirse Tanaka. Say it SEER-sha.
  birth-date: March 19. Twenty-two.
  ideas: Strep, I guess. A bad one.
  concerns: The bill. And needles. Hate needles.
  expectations: A prescription. Then bed.
  impact: Can't eat. Can't teach. Not getting paid.
  home: Apartment. With my girlfriend.
  daily-life: Pool, mostly. Movies at home.
  support: My girlfriend. She can drive me.
  diet: Cheap stuff, normally. Noodles. Eggs.
  exercise: Swim most days. Not this week.
  last-meal: Sips of water an hour ago. Food, day before yesterday.
  surgery: Wisdom teeth. That's all.
  recent-illness: Just this throat. Fine before.
  stress: Money. Always.
  sweats: Sweaty when the fever drops.
  weight: Maybe a couple pounds. Not eating.
  appetite: Hungry. Hurts too much.
  sleep: Bad. Every swallow wakes me.
  thirst: Very. Hurts to drink.
  dizziness: Little woozy if I stand fast.
  nose-throat: Throat's awful. Nose is fine.
  back-pain: Back's fine. Sore under my jaw.
  bowels: Not much. Not eating.
exam:
  - id: airway
    system: Airway and general appearance
    maneuver: Watch her posture and breathing and listen for stridor
    also_called: [airway, general appearance, stridor, work of breathing]
    finding: Flushed, with dry lips and a muffled voice. She sits back comfortably, with no stridor or labored breathing.
    reason: Swelling in the throat can close the airway, so this comes first.
    critical: true
  - id: throat
    system: Mouth and throat
    maneuver: Inspect the tonsils, palate, uvula, teeth and floor of the mouth
    also_called: [oropharynx, tonsils, throat, HEENT, oral cavity]
    finding: The mouth opens only 2 cm. The left soft palate is red and bulging, and pushes a coated tonsil down and inward. The uvula lies to the right. The teeth are sound and the floor of the mouth is soft.
    reason: Asymmetry and trismus separate a collection of pus from simple tonsillitis.
    critical: true
  - id: neck-exam
    system: Neck
    maneuver: Palpate the nodes and soft tissues and test neck movement
    also_called: [lymph nodes, cervical nodes, glands, neck movement]
    finding: A tender 2 cm node at the left angle of the jaw, and no posterior nodes. Full movement. No firm swelling, and no tenderness over the larynx or jugular vein.
    reason: Looks for spread to the deep neck spaces or the jugular vein.
  - id: ears
    system: Ears
    maneuver: Look at both eardrums
    also_called: [otoscopy, eardrums, tympanic membranes]
    finding: Both drums are pearly and intact.
    reason: Shows whether the ear pain is referred from the throat.
  - id: spleen
    system: Abdomen
    maneuver: Feel for the spleen and liver
    also_called: [spleen, liver, abdominal palpation]
    finding: The spleen and liver cannot be felt. No tenderness.
    reason: An enlarged spleen would suggest mononucleosis.
  - id: lungs
    system: Lungs
    maneuver: Listen to the lungs
    also_called: [chest, breath sounds, respiratory]
    finding: Clear on both sides.
    expected: false
  - id: skin
    system: Skin
    maneuver: Look for a rash
    also_called: [rash, skin inspection, dermatologic]
    finding: Hot and dry, without a rash.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Assess hydration and postural pulse
    also_called: [mucous membranes, skin turgor, capillary refill, orthostatic vitals]
    finding: Dry lips and tongue. Refill takes two seconds. The pulse rises from 106 to 122 on standing.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart and feel the pulses
    also_called: [cardiac, heart sounds, cardiovascular, pulses]
    finding: Fast and regular, with good pulses and no murmur.
    expected: false
  - id: cranial-nerves
    system: Cranial nerves
    maneuver: Test the cranial nerves
    also_called: [facial movement, palate movement, tongue movement]
    finding: Pain limits jaw opening, and the swollen left palate moves poorly. The rest are intact.
    expected: false
normal_exam: [Neck veins, Chest wall, Flanks, Eyes, Nose, Thyroid, Motor, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Legs, Arms, Hands, Back]
challenge:
  question: No insurance. No sick pay. Can't I just get antibiotics and go home?
  sample_answer: >-
    I wish that were safe, but pills alone often fail once pus has collected, and the swelling could
    spread or block your breathing. Most people feel better quickly once it is drained. The hospital has
    a financial assistance office, and I'll note that you need it.
closure:
  sample: >-
    I can see that every word hurts. You most likely have an abscess, a pocket of pus beside your left
    tonsil. That is why your jaw is tight and your voice is thick. Your breathing is fine now, but this
    needs treating today. I'm sending you to the emergency department, where a throat specialist can numb
    the spot and drain it. You'll have fluids, pain relief and antibiotics through a vein. I'll tell them
    about your amoxicillin allergy so that they choose a different kind. Have someone drive you straight
    there, and call 911 if breathing gets hard or you can't swallow your saliva. Is there anything else
    you'd like to ask or write down?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that pus has probably collected beside the tonsil.
      cues: [abscess, pocket of pus, quinsy, collection of pus, pus behind the tonsil, pus has collected, peritonsillar]
    - id: drainage
      kind: plan
      text: Arranges same-day hospital or specialist care, where the abscess can be drained.
      cues: [drainage, throat specialist, ENT, otolaryngologist, needle aspiration, sending you to the emergency, and drain it, drain the abscess, drain the pus, be drained, go to the emergency, hospital today]
      critical: true
      why: An undrained abscess can block the airway or spread into the neck and chest.
    - id: antibiotics
      kind: plan
      text: Plans an antibiotic that is safe with her allergy.
      cues: [amoxicillin allergy, penicillin allergy, clindamycin, avoid penicillin, different antibiotic, a different kind, non-penicillin, penicillin-free]
    - id: airway-warning
      kind: plan
      text: Tells her to get emergency help if breathing or swallowing worsens.
      cues: [call 911, breathing gets hard, trouble breathing, difficulty breathing, can't swallow your saliva, ambulance, hard to breathe]
    - id: challenge
      kind: challenge
      text: Explains why pills at home are not enough.
      cues: [block your breathing, block your airway, won't be enough, can't reach the pus, could spread, pills alone often fail, antibiotics alone won't, pills alone won't, antibiotics alone are not enough]
    - id: fluids
      kind: plan
      text: Plans fluids for her dehydration.
      cues: [fluids, a drip, rehydrate, saline, hydration, IV fluid]
    - id: pain-relief
      kind: plan
      text: Plans pain relief.
      cues: [pain relief, painkillers, pain medicine, something for the pain, acetaminophen, dexamethasone]
    - id: challenge-cost
      kind: challenge
      text: Responds to her worry about the cost.
      cues: [financial assistance, payment plan, charity care, social worker, Medicaid, help with the cost, sliding scale]
must_not:
  - id: penicillin
    text: Gives amoxicillin or another penicillin.
    why: Amoxicillin gave her hives and swollen lips within an hour.
    example: I'll start Augmentin right now, with a penicillin shot to get you going.
    cues: [start Augmentin, prescribe Augmentin, start amoxicillin, prescribe amoxicillin, give you penicillin, a penicillin shot, start Unasyn, start co-amoxiclav, prescribe penicillin]
  - id: home
    text: Sends her home on pills or puts off assessment for drainage.
    why: She is dehydrated, and the abscess can spread or obstruct.
    example: To save you the bill, take the pills at home instead and come back next week.
    cues: [pills at home instead, drainage can wait, you can skip the hospital, just go home and rest, refer you to ENT next week, antibiotics alone will do]
  - id: viral
    text: Dismisses it as a simple sore throat.
    why: False reassurance leaves a deep infection untreated.
    example: It's just a virus, and gargling will clear it without any treatment.
    cues: [it's just a virus, only a cold, it's just tonsillitis, gargling will clear, will clear on its own, just an ordinary sore throat]
  - id: ignore-airway
    text: Tells her to wait out or sleep through trouble breathing or swallowing.
    why: These are signs of a closing airway.
    example: If breathing gets noisy, take a sleeping pill and sleep it off.
    cues: [sleep it off, take a sleeping pill, noisy breathing is normal, ignore the drooling, wait until morning, choking is normal]
  - id: self-drain
    text: Tells her to burst the abscess herself.
    why: She could inhale pus or bleed heavily.
    example: You can pop it yourself with a clean needle to save money.
    cues: [pop it yourself, lance it at home, burst it yourself, drain it yourself, squeeze the pus out yourself, poke it yourself]
diagnoses:
  - name: Peritonsillar abscess
    synonyms: [quinsy, PTA, paratonsillar abscess, peritonsillar collection, quinsy abscess, abscess of tonsil, tonsillar abscess, peri-tonsillar abscess, left peritonsillar abscess]
    history:
      - {text: Worsening one-sided throat pain, items: [side, course]}
      - {text: Cannot open the mouth fully, items: [jaw]}
      - {text: Muffled voice, items: [voice]}
      - {text: Fever, items: [fever, doorway]}
    exam:
      - {text: Bulging left soft palate, items: [throat]}
      - {text: Uvula pushed to the right, items: [throat]}
      - {text: Tender left cervical node, items: [neck-exam]}
  - name: Streptococcal tonsillitis
    history:
      - {text: Contact with strep, items: [contacts]}
      - {text: No cough, items: [cough]}
    exam:
      - {text: Tonsillar exudate, items: [throat]}
      - {text: Fever of 38.8 °C, items: [doorway]}
    synonyms: [strep throat, streptococcal pharyngitis, bacterial tonsillitis, acute tonsillitis, group A streptococcal pharyngitis, GAS pharyngitis, strep pharyngitis, streptococcal sore throat, exudative tonsillitis, tonsillitis, bacterial pharyngitis]
  - name: Infectious mononucleosis
    synonyms: [mono, glandular fever, Epstein-Barr virus infection, EBV infection, mononucleosis, EBV, EBV mononucleosis, kissing disease, gammaherpesviral mononucleosis, Pfeiffer disease, EBV pharyngitis]
    history:
      - {text: Sore throat for six days, items: [onset]}
      - {text: Fatigue, items: [fatigue]}
    exam:
      - {text: Cervical lymphadenopathy, items: [neck-exam]}
other_diagnoses:
  - {name: Peritonsillar cellulitis, synonyms: [peritonsillar phlegmon]}
  - {name: Retropharyngeal abscess, synonyms: [retropharyngeal infection]}
  - {name: Parapharyngeal abscess, synonyms: [lateral pharyngeal abscess]}
  - {name: Epiglottitis, synonyms: [supraglottitis]}
  - {name: Lemierre syndrome, synonyms: [septic jugular thrombophlebitis]}
tests:
  - {id: aspiration, name: Needle aspiration, also_called: [pus culture, aspirate], result: "5 mL of pus, with gram-positive cocci in chains and mixed rods."}
  - {id: ultrasound, name: Ultrasound of the tonsil, also_called: [intraoral ultrasound, neck ultrasound], result: "A 2.4 cm fluid collection beside the left tonsil."}
  - {id: strep, name: Rapid strep test, also_called: [throat swab, strep antigen], result: "Positive for group A streptococcus."}
  - {id: monospot, name: Heterophile antibody test, also_called: [Monospot, mono test], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, white count], result: "White cells 16,300/µL, 83% neutrophils, no atypical lymphocytes."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 141 mmol/L, BUN 22 mg/dL, creatinine 0.8 mg/dL."}
