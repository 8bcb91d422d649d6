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
    also_asked: ["Where in your throat does it hurt?", "Is it unilateral?"]
    critical: true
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
  - id: swallowing
    topic: Swallowing
    question: Are you able to swallow?
    answer: Sips, barely. No food since the day before yesterday.
    also_asked: ["Can you eat and drink?", "Any dysphagia to solids or liquids?"]
    critical: true
  - id: drooling
    topic: Saliva
    follows: swallowing
    question: Have you been drooling?
    answer: On my pillow. I can get spit down, it just hurts less to use the cup.
    also_asked: ["Can you manage your own spit?", "Are you handling your secretions?"]
  - id: urine
    topic: Hydration
    follows: swallowing
    question: Are you passing as much urine as usual?
    answer: Once since last night. Dark.
    also_asked: ["When did you last pee?", "Has your urine output fallen?"]
  - id: jaw
    topic: Mouth opening
    question: Can you open your mouth fully?
    answer: No. Could hardly get my toothbrush in.
    also_asked: ["Is your jaw tight?", "Any trismus?"]
    critical: true
  - id: voice
    topic: Voice
    question: Has your voice changed?
    answer: Since yesterday. Not hoarse. Like I'm talking around a dumpling.
    also_asked: ["Do you sound different from usual?", "Is your speech muffled or hoarse?"]
    critical: true
  - id: breathing
    topic: Airway
    question: Are you having any trouble breathing?
    answer: No. No weird noises, and I can lie flat.
    also_asked: ["Does your throat feel like it is closing?", "Any stridor or dyspnea?"]
    critical: true
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: On and off all week. 102 last night, with chills.
    also_asked: ["Have you been hot and shivery?", "What was your highest temperature?"]
  - id: neck
    topic: Neck
    question: Is your neck stiff or swollen?
    answer: Sore lump under my jaw, on the left. I can turn my head fine.
    also_asked: ["Are your glands up?", "Any neck swelling or limited movement?"]
    critical: true
  - id: cough
    topic: Cold symptoms
    question: Do you have a cough or runny nose?
    answer: Neither.
    also_asked: ["Does it feel like a cold?", "Any coryza or congestion?"]
  - id: chest-pain
    topic: Chest pain
    question: Do you have any chest pain?
    answer: No. Nothing below the neck.
    also_asked: ["Does it hurt when you breathe in?", "Any pleuritic pain?"]
  - id: fatigue
    topic: Fatigue
    question: Have you been unusually tired?
    answer: Wiped out this week. Fine before.
    also_asked: ["How is your energy?", "Any prolonged malaise?"]
  - id: rash
    topic: Rash
    question: Have you noticed a rash?
    answer: No. Looked.
    also_asked: ["Any spots on your skin?", "Any skin eruption?"]
  - id: belly
    topic: Abdominal symptoms
    question: Have you had belly pain or vomiting?
    answer: No. Just hungry.
    also_asked: ["Is your stomach upset?", "Any nausea or left upper abdominal pain?"]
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
  - id: earlier-episodes
    topic: Earlier throat infections
    question: Do you often get throat infections?
    answer: Tonsillitis, about twice a year. Never like this. Still have my tonsils.
    also_asked: ["Has this happened before?", "Any recurrent tonsillitis or a tonsillectomy?"]
  - id: past-illness
    topic: Medical history
    question: Do you have any other health problems?
    answer: None. No diabetes, no immune stuff.
    also_asked: ["Are you normally well?", "Any chronic illness or immunosuppression?"]
  - id: medicines
    topic: Medicines
    question: What medicines have you been taking?
    answer: Kids' liquid ibuprofen. Can't do pills. Helps for an hour. No antibiotics.
    also_asked: ["Have you tried anything for it?", "Are you on any medication?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: Amoxicillin.
    also_asked: ["Can you take penicillin?", "Any antibiotic allergies?"]
    critical: true
  - id: reaction
    topic: Allergic reaction
    follows: allergies
    question: What happened when you took amoxicillin?
    answer: Hives and fat lips, within an hour. I was nineteen. Needed a shot.
    also_asked: ["What sort of reaction was it?", "Was it anaphylaxis?"]
  - id: vaccines
    topic: Vaccines
    question: Did you have your childhood vaccines?
    answer: All of them.
    also_asked: ["Are your shots up to date?", "Are you immunized against diphtheria and Hib?"]
  - id: sex
    topic: Sexual history
    question: Are you sexually active?
    answer: With my girlfriend. Three years, only her. She's not sick.
    also_asked: ["Any new partners?", "Any risk of a sexually transmitted infection?"]
  - id: period
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. Period ended four days ago.
    also_asked: ["When was your last period?", "What is your LMP?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Roll my own. Four a day. Not this week.
    also_asked: ["Do you vape or have cigarettes?", "Any tobacco use?"]
  - id: alcohol
    topic: Alcohol and drugs
    question: Do you drink or use drugs?
    answer: Few beers on payday. That's it.
    also_asked: ["How much alcohol do you have?", "Any recreational substances?"]
  - id: family
    topic: Family history
    question: Are there any illnesses in your family?
    answer: Dad has gout. Nothing else.
    also_asked: ["Are your parents healthy?", "Any relevant family history?"]
  - id: work
    topic: Work
    question: What do you do for work?
    answer: Teach swimming. Hourly. No sick pay.
    also_asked: ["Do you have a job?", "What is your occupation?"]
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
    finding: Neither can be felt. No tenderness.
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
  items:
    - id: impression
      kind: impression
      text: Explains that pus has probably collected beside the tonsil.
      cues: [abscess, pocket of pus, quinsy, collection of pus]
    - id: drainage
      kind: plan
      text: Arranges same-day specialist care for drainage.
      cues: [drain, drainage, drained, throat specialist, ENT]
    - id: antibiotics
      kind: plan
      text: Plans an antibiotic that is safe with her allergy.
      cues: [amoxicillin allergy, penicillin allergy, clindamycin, avoid penicillin, different antibiotic]
    - id: airway-warning
      kind: plan
      text: Tells her to get emergency help if breathing or swallowing worsens.
      cues: [call 911, breathing gets hard, trouble breathing, difficulty breathing]
    - id: challenge
      kind: challenge
      text: Explains why pills at home are not enough, and responds to her worry about the cost.
      cues: [pills alone, antibiotics alone, block your breathing, financial assistance, payment plan]
diagnoses:
  - name: Peritonsillar abscess
    synonyms: [quinsy, PTA, paratonsillar abscess]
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
    synonyms: [strep throat, streptococcal pharyngitis, bacterial tonsillitis, acute tonsillitis, acute pharyngitis]
    history:
      - {text: Contact with strep, items: [contacts]}
      - {text: No cough, items: [cough]}
    exam:
      - {text: Tonsillar exudate, items: [throat]}
      - {text: Fever of 38.8 °C, items: [doorway]}
  - name: Infectious mononucleosis
    synonyms: [mono, glandular fever, Epstein-Barr virus infection, EBV infection]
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
