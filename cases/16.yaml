id: "16"
title: Cough and a tight chest
specialty: Family medicine
setting: clinic
tags: [respiratory]
patient:
  name: Noemi Kasprzak
  age: 21
  sex: female
  notes: >-
    Quick, cheerful and inclined to play things down. She fought hard for her apprenticeship and
    fears losing it, so she links her symptoms to work only when asked directly.
doorway:
  scenario: Noemi Kasprzak, a 21-year-old woman, comes to the clinic with a cough and a tight chest.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 82/min, regular
    Respiratory rate: 18/min
    Blood pressure: 112/70 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain your impression and plan to the patient.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brings you in today?
    answer: I've got a cough that won't quit, and my chest goes tight, like my apron's tied too high.
    also_asked: ["How can I help?", "What is your main concern?"]
  - id: onset
    topic: Onset
    question: When did the cough start?
    answer: About four months ago. I kept thinking it would go by itself.
    also_asked: ["How long have you been coughing?", "What is the duration of your symptoms?"]
  - id: course
    topic: Progression
    question: Is it getting worse over time?
    answer: Yes. It used to be once a week or so, and now it's five days out of seven.
    also_asked: ["Is it happening more often?", "Have the symptoms progressed?"]
  - id: sputum
    topic: Sputum
    question: Do you cough anything up?
    answer: Hardly. It's dry, with maybe a speck of clear stuff at the end.
    also_asked: ["Any phlegm or mucus?", "Is the cough dry or productive?"]
  - id: blood
    topic: Hemoptysis
    question: Have you coughed up blood?
    answer: No, never. I'd have been here a lot sooner.
    also_asked: ["Any red streaks in your spit?", "Any hemoptysis?"]
  - id: wheeze
    topic: Wheeze
    question: Do you wheeze?
    answer: There's a little whistle when I breathe out. My roommate calls me the kettle.
    also_asked: ["Does your chest whistle?", "Is your breathing noisy?"]
    critical: true
  - id: breathlessness
    topic: Breathlessness
    question: Do you get short of breath?
    answer: When my chest is tight, yes. I have to stop halfway up the storeroom stairs.
    also_asked: ["Do you get winded?", "Any dyspnea on exertion?"]
  - id: night
    topic: Night symptoms
    question: Does the cough wake you from sleep?
    answer: It does, and then I sit on the edge of the bed until it eases.
    also_asked: ["Is it bad at night?", "Any nocturnal symptoms?"]
    critical: true
  - id: night-frequency
    topic: Nights disturbed
    follows: night
    question: How many nights a week does it wake you?
    answer: Two, sometimes three.
    also_asked: ["How often are you woken?", "How frequent are the awakenings?"]
  - id: triggers
    topic: Triggers
    question: What sets it off?
    answer: Tipping sacks into the mixer, or sweeping up. Lately cold air does it too.
    also_asked: ["Does anything make it worse?", "Have you noticed any triggers?"]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: I'm an apprentice baker, mostly wheat and rye breads. I start at four in the morning.
    also_asked: ["What's your job?", "What is your occupation?"]
    critical: true
  - id: work-duration
    topic: Time in the job
    follows: work
    question: How long have you worked there?
    answer: Sixteen months. I was perfectly fine for most of the first year.
    also_asked: ["When did you start that job?", "How long have you been exposed to flour?"]
  - id: days-off
    topic: Time away from work
    follows: work
    question: Is it better when you are away from work?
    answer: Well, yes. It eases by my second day off, and during two weeks at my aunt's it went completely. It was back on my first shift.
    also_asked: ["How are you on weekends or vacation?", "Are the symptoms related to your shifts?"]
    critical: true
  - id: protection
    topic: Dust protection
    follows: work
    question: Do you wear a mask at work?
    answer: Nobody does. There's an extractor fan, but it's been broken since spring.
    also_asked: ["Is anything done to keep the dust down?", "Do you have protective equipment or ventilation?"]
  - id: coworkers
    topic: Coworkers
    question: Does anyone you work with have the same trouble?
    answer: The guy before me left because of his chest, I heard.
    also_asked: ["Are the other bakers coughing?", "Are any colleagues affected?"]
  - id: nose
    topic: Nasal symptoms
    question: Do you get a runny or itchy nose?
    answer: I sneeze and drip all through my shift, and it runs down my throat. That began a couple of months before the cough.
    also_asked: ["Have you been sneezing?", "Any nasal congestion or postnasal drip?"]
  - id: fever
    topic: Fever
    question: Have you had fevers?
    answer: No fevers and no shivers.
    also_asked: ["Any chills?", "Have you been running a temperature?"]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: In a bakery? No.
    also_asked: ["Are your clothes looser?", "Any change in your weight?"]
  - id: heartburn
    topic: Reflux
    question: Do you get heartburn?
    answer: A couple of times a month, if I nap right after lunch.
    also_asked: ["Does acid come up into your throat?", "Any reflux or indigestion?"]
  - id: chest-pain
    topic: Chest pain
    question: Do you have chest pain?
    answer: It doesn't hurt. It's only tight.
    also_asked: ["Does it hurt to breathe in?", "Any pleuritic pain?"]
  - id: severe-attack
    topic: Severe attacks
    question: Have you ever needed emergency care for your breathing?
    answer: No. I've always been able to talk, and it settles if I go outside.
    also_asked: ["Has it ever been so bad you couldn't speak?", "Any hospital admissions for your chest?", "Have you had to go to the ER for it?"]
    critical: true
  - id: past-illness
    topic: Past illness
    question: Have you had any medical problems before?
    answer: Eczema behind my knees when I was small. Nothing with my lungs; I swam all through school.
    also_asked: ["Did you have asthma or eczema as a child?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: Just a drugstore cough syrup, which does nothing. I've never had an inhaler.
    also_asked: ["Have you taken anything for it?", "What medications are you on?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Grass makes me sniffly in June. No medicine has ever bothered me.
    also_asked: ["Do you get hay fever?", "Any reactions to medications?"]
  - id: family
    topic: Family history
    question: Does any illness run in your family?
    answer: My dad has awful hay fever, and my brother used an inhaler as a kid.
    also_asked: ["Do your relatives have chest trouble?", "Any family history of atopy?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke or vape?
    answer: Neither. I need my taste buds.
    also_asked: ["Ever been a smoker?", "Any tobacco use?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A cider on my night off.
    also_asked: ["How much do you drink?", "What is your weekly alcohol intake?"]
  - id: home
    topic: Home exposures
    question: Are there pets or mold where you live?
    answer: No. It's a dry apartment, and the landlord won't allow so much as a parakeet.
    also_asked: ["Do you keep animals or birds?", "Any damp or allergens at home?"]
exam:
  - id: general
    system: General
    maneuver: Watch the effort of breathing and speech
    also_called: [general appearance, work of breathing, respiratory distress]
    finding: Speaks in full sentences with an occasional dry cough. No accessory muscle use.
    reason: Shows whether she needs treatment for an acute attack now.
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen to the chest, including a forced breath out
    also_called: [chest auscultation, breath sounds, respiratory exam]
    finding: Resonant throughout. Scattered expiratory wheezes on both sides, with prolonged expiration. No crackles.
    reason: Widespread wheeze suggests narrowed airways, while crackles would suggest disease of the lung tissue.
    critical: true
  - id: nose-throat
    system: Nose and throat
    maneuver: Inspect the nasal lining and the pharynx
    also_called: [ENT, HEENT, nasal exam, oropharynx]
    finding: Pale, swollen turbinates with clear discharge. Mild cobblestoning of the pharynx. No polyps.
    reason: Allergic rhinitis often precedes airway disease and can itself cause cough.
  - id: skin
    system: Skin
    maneuver: Inspect the hands and skin creases
    also_called: [skin inspection, check for eczema, rash]
    finding: Dry, pink patches on the backs of both hands. No hives.
    reason: Dermatitis supports atopy and a reaction to something she handles.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac auscultation, heart sounds, cardiovascular exam]
    finding: Regular rhythm with no murmur.
    expected: false
  - id: neck
    system: Neck
    maneuver: Feel the neck nodes and trachea
    also_called: [lymph nodes, cervical nodes, tracheal position]
    finding: No enlarged nodes. The trachea is central.
    expected: false
challenge:
  question: I'm only twenty-one. Am I going to be stuck with this chest for the rest of my life?
  sample_answer: >-
    That is a natural thing to fear. I can't promise that it will go completely, but it can be well
    controlled, and your best chance of recovery is to get away from the cause early. That may mean
    different duties at work, so please don't resign before we have proof.
closure:
  sample: >-
    Ms. Kasprzak, I can see that this is a worry, with so much riding on your job. I think you have
    asthma, which means twitchy, narrowed airways, and that flour dust is the likely cause. I'd like
    to arrange breathing tests and an allergy test, and have you blow into a small meter on workdays
    and days off. We'll start an inhaler that calms the airways and relieves the tightness. I'll
    refer you promptly to a specialist in work-related lung problems, who can help you avoid flour.
    If you ever struggle to speak, or the inhaler doesn't help, call 911. What questions do you have?
  items:
    - id: impression
      kind: impression
      text: Explains that asthma brought on by flour at work is likely.
      cues: [asthma, flour dust, narrowed airways, allergic to flour]
    - id: plan-tests
      kind: plan
      text: Arranges lung function tests or peak flow readings at and away from work.
      cues: [breathing tests, spirometry, peak flow, lung function]
    - id: plan-inhaler
      kind: plan
      text: Starts inhaled treatment.
      cues: [inhaler, puffer, inhaled steroid, albuterol]
    - id: plan-exposure
      kind: plan
      text: Plans to end or cut her exposure, with specialist advice.
      cues: [avoid flour, occupational health, reduce exposure, away from flour, lung specialist]
    - id: challenge
      kind: challenge
      text: Gives an honest outlook, that it can be controlled and may clear if the cause is removed early.
      cues: [well controlled, can't promise, chance of recovery, may go away, keep it under control, can improve]
diagnoses:
  - name: Occupational asthma
    synonyms: [baker's asthma, work-related asthma, flour-induced asthma, flour dust asthma, flour exposure asthma]
    history:
      - {text: Wheezing, items: [wheeze]}
      - {text: Symptoms clear away from work, items: [days-off]}
      - {text: Exposure to flour dust, items: [work, triggers]}
      - {text: Cough wakes her at night, items: [night]}
    exam:
      - {text: Bilateral expiratory wheezes, items: [lungs]}
  - name: Allergic rhinitis
    synonyms: [occupational rhinitis, hay fever, allergic rhinitis with postnasal drip]
    history:
      - {text: Sneezing and runny nose at work, items: [nose]}
      - {text: History of atopy, items: [past-illness, allergies]}
    exam:
      - {text: Pale swollen turbinates, items: [nose-throat]}
  - name: Hypersensitivity pneumonitis
    synonyms: [extrinsic allergic alveolitis, HP]
    history:
      - {text: Daily exposure to organic dust, items: [work, triggers]}
      - {text: Breathless on stairs, items: [breathlessness]}
other_diagnoses:
  - {name: Gastroesophageal reflux disease, synonyms: [GERD, acid reflux]}
  - {name: Vocal cord dysfunction, synonyms: [inducible laryngeal obstruction]}
  - {name: Eosinophilic bronchitis, synonyms: [NAEB]}
  - {name: Asthma, synonyms: [bronchial asthma, allergic asthma, cough-variant asthma]}
tests:
  - {id: spirometry, name: Spirometry with bronchodilator, also_called: [pulmonary function tests, PFT], result: "FEV1 2.45 L (74% of predicted), FEV1/FVC 0.68. After albuterol, FEV1 2.92 L (up 19%)."}
  - {id: peak-flow, name: Serial peak flow, also_called: [peak flow diary, PEF], result: "Over four weeks, mean 340 L/min with 26% daily variation on workdays, and 430 L/min with 8% on days off."}
  - {id: ige, name: Specific IgE, also_called: [allergy testing, RAST], result: "Wheat 14 kU/L, rye 9 kU/L, grass 3 kU/L (normal under 0.35). Fungal amylase and dust mite negative."}
  - {id: feno, name: Exhaled nitric oxide, also_called: [FeNO], result: "62 ppb (normal under 25)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, eosinophil count], result: "Hemoglobin 13.4 g/dL, white cells 7,100/µL, eosinophils 540/µL."}
  - {id: cxr, name: Chest X-ray, also_called: [CXR, chest radiograph], result: "Clear lungs and a normal heart size."}
