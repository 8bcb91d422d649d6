format: 2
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
    weight: 2
  - id: wheeze
    topic: Wheeze
    question: Do you wheeze?
    answer: There's a little whistle when I breathe out. My roommate calls me the kettle.
    also_asked: ["Does your chest whistle?", "Is your breathing noisy?", "Does your chest make any sounds?", "Has anyone commented on how your breathing sounds?", "Any squeaking when you breathe out?", "Do you ever sound chesty or musical?"]
    critical: true
    covers: [wheeze]
    why: Wheeze points to narrowed airways as the cause of the cough.
  - id: breathlessness
    topic: Breathlessness
    question: Do you get short of breath?
    answer: When my chest is tight, yes. I have to stop halfway up the storeroom stairs.
    also_asked: ["Do you get winded?", "Any dyspnea on exertion?"]
    covers: [breathlessness]
  - id: night
    topic: Night symptoms
    question: Does the cough wake you from sleep?
    answer: The cough wakes me, and then I sit on the edge of the bed until it eases.
    also_asked: ["Is it bad at night?", "Any nocturnal symptoms?", "How are your nights?", "Do you get through to morning undisturbed?", "Does it bother you in the small hours?", "Do you ever have to sit up in bed with it?"]
    critical: true
    covers: [sleep]
    why: Night waking shows poorly controlled asthma.
  - id: night-frequency
    topic: Nights disturbed
    follows: night
    question: How many nights a week does it wake you?
    answer: Two, sometimes three.
    also_asked: ["How often are you woken?", "How frequent are the awakenings?"]
    weight: 2
  - id: triggers
    topic: Triggers
    question: What sets it off?
    answer: Tipping sacks into the mixer, or sweeping up. Lately cold air does it too.
    also_asked: ["Does anything make it worse?", "Have you noticed any triggers?"]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: I'm an apprentice baker, mostly wheat and rye breads. I start at four in the morning.
    also_asked: ["What's your job?", "What is your occupation?", "How do you spend your days?", "What do you do for a living?", "Are you studying or employed at the moment?", "What line are you in?"]
    critical: true
    covers: [work]
    must_ask: true
    why: Her job is the cause, and is found only by asking.
  - id: work-duration
    topic: Time in the job
    follows: work
    question: How long have you worked there?
    answer: Sixteen months. I was perfectly fine for most of the first year.
    also_asked: ["When did you start that job?", "How long have you been exposed to flour?"]
    weight: 2
  - id: days-off
    topic: Time away from work
    follows: work
    question: Is it better when you are away from work?
    answer: Well, yes. It eases by my second day off, and during two weeks at my aunt's it went completely. It was back on my first shift.
    also_asked: ["How are you on weekends or vacation?", "Are the symptoms related to your shifts?", "Are some days of the week better than others?", "What happens when you go on holiday?", "Has it ever cleared when you were somewhere else?", "Do you notice a difference after a break?"]
    critical: true
    weight: 5
    why: Improvement away from work is the key evidence of an occupational cause.
  - id: protection
    topic: Dust protection
    follows: work
    question: Do you wear a mask at work?
    answer: Nobody does. There's an extractor fan, but it's been broken since spring.
    also_asked: ["Is anything done to keep the dust down?", "Do you have protective equipment or ventilation?"]
    weight: 2
  - id: coworkers
    topic: Coworkers
    question: Does anyone you work with have the same trouble?
    answer: The guy before me left because of his chest, I heard.
    also_asked: ["Are the other bakers coughing?", "Are any colleagues affected?"]
    weight: 2
  - id: nose
    topic: Nasal symptoms
    question: Do you get a runny or itchy nose?
    answer: I sneeze and drip all through my shift, and it runs down my throat. That began a couple of months before the cough.
    also_asked: ["Have you been sneezing?", "Any nasal congestion or postnasal drip?"]
    covers: [nose-throat]
    weight: 3
  - id: fever
    topic: Fever
    question: Have you had fevers?
    answer: No fevers and no shivers.
    also_asked: ["Any chills?", "Have you been running a temperature?"]
    covers: [fever]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: In a bakery? No.
    also_asked: ["Are your clothes looser?", "Any change in your weight?"]
    covers: [weight]
  - id: heartburn
    topic: Reflux
    question: Do you get heartburn?
    answer: A couple of times a month, if I nap right after lunch.
    also_asked: ["Does acid come up into your throat?", "Any reflux or indigestion?"]
    covers: [heartburn]
  - id: chest-pain
    topic: Chest pain
    question: Do you have chest pain?
    answer: It doesn't hurt. It's only tight.
    also_asked: ["Does it hurt to breathe in?", "Any pleuritic pain?"]
    covers: [chest-pain]
  - id: severe-attack
    topic: Severe attacks
    question: Have you ever needed emergency care for your breathing?
    answer: No. I've always been able to talk, and it settles if I go outside.
    also_asked: ["Has it ever been so bad you couldn't speak?", "Any hospital admissions for your chest?", "Have you had to go to the ER for it?", "What is the worst it has ever been?", "Has it ever really frightened you?", "Has anyone had to call an ambulance?", "Have you ever ended up in A&E with it?"]
    critical: true
    why: A past severe attack is the strongest warning of a fatal one.
  - id: past-illness
    topic: Past illness
    question: Have you had any medical problems before?
    answer: Eczema behind my knees when I was small. Nothing with my lungs; I swam all through school.
    also_asked: ["Did you have asthma or eczema as a child?", "What is your past medical history?"]
    covers: [past-illness, general-health]
    weight: 2
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: Just a drugstore cough syrup, which does nothing. I've never had an inhaler.
    also_asked: ["Have you taken anything for it?", "What medications are you on?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Grass makes me sniffly in June. No medicine has ever bothered me.
    also_asked: ["Do you get hay fever?", "Any reactions to medications?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Does any illness run in your family?
    answer: My dad has awful hay fever, and my brother used an inhaler as a kid.
    also_asked: ["Do your relatives have chest trouble?", "Any family history of atopy?"]
    covers: [family]
  - id: smoking
    topic: Tobacco
    question: Do you smoke or vape?
    answer: Neither. I need my taste buds.
    also_asked: ["Ever been a smoker?", "Any tobacco use?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A cider on my night off.
    also_asked: ["How much do you drink?", "What is your weekly alcohol intake?"]
    covers: [alcohol]
  - id: home
    topic: Home exposures
    question: Are there pets or mold where you live?
    answer: No. It's a dry apartment, and the landlord won't allow so much as a parakeet.
    also_asked: ["Do you keep animals or birds?", "Any damp or allergens at home?"]
    covers: [pets]
story: [onset, course, sputum, breathlessness]
person:
  name: Noemi Kasprzak.
  birth-date: August 5. I'm 21.
  ideas: A cold that never left, maybe?
  concerns: That it's permanent, and that it could cost me my apprenticeship.
  expectations: Something stronger than cough syrup.
  impact: It slows me down and I'm tired, but I haven't missed a day.
  home: An apartment, with a roommate.
  daily-life: Up very early, work, a nap, then friends or TV.
  support: My roommate, and my parents are nearby.
  diet: Normal, with a lot of bread.
  exercise: I used to swim. Less lately, with this chest.
  last-meal: A sandwich a couple of hours ago.
  travel: Only two weeks at my aunt's, upstate.
  sick-contacts: Nobody's had a cold or anything catching.
  stress: I worry about keeping my apprenticeship.
  periods: Regular. The last was two weeks ago.
  pregnancy: No chance, and I've never been pregnant.
  sexual-history: Nobody for about a year.
  cough: Yes, a cough that won't quit.
  fatigue: A bit more tired than I was.
  skin: The backs of my hands are dry and itchy.
  vision: My eyes get itchy sometimes. I see fine.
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
  - id: peak-flow
    system: Peak flow
    maneuver: Measure peak expiratory flow
    also_called: [peak flow meter, PEFR]
    finding: "350 L/min, about 80% of predicted."
    expected: false
  - id: hands
    system: Hands
    maneuver: Inspect the hands and nails
    also_called: [clubbing, nails]
    finding: Dry, pink patches on the backs of both hands. No clubbing, cyanosis or tremor.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Inspect the eyes
    also_called: [conjunctivae, eye exam]
    finding: Slightly pink, watery conjunctivae.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Head, Ears, Thyroid, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Cognition, Mood, Peripheral pulses, Legs, Feet, Back]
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
    show you how to use it. I'll refer you promptly to a specialist in work-related lung problems,
    who can help you avoid flour. If you ever struggle to speak, or the inhaler doesn't help, call
    911. What questions do you have?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that asthma brought on by flour at work is likely.
      cues: [asthma, flour dust, narrowed airways, allergic to flour, baker's asthma, work-related asthma]
    - id: plan-tests
      kind: plan
      text: Arranges lung function tests or peak flow readings at and away from work.
      cues: [breathing tests, spirometry, peak flow, lung function, small meter, pulmonary function, breathing test]
    - id: plan-inhaler
      kind: plan
      text: Starts inhaled treatment.
      cues: [inhaler, puffer, inhaled steroid, albuterol, salbutamol, budesonide, Symbicort, inhaled corticosteroid]
      critical: true
      why: She has symptoms on most days, wakes at night and has no reliever.
    - id: plan-exposure
      kind: plan
      text: Addresses her exposure to flour, by advising that it be cut or ended, or by referring her for occupational assessment.
      cues: [avoid flour, reduce exposure, away from flour, different duties, less flour dust, redeployment, reduce your exposure, respirator, occupational health, work-related lung, occupational medicine, wear a mask]
      critical: true
      why: Continued exposure can make the asthma permanent.
    - id: challenge
      kind: challenge
      text: Gives an honest outlook, that it can be controlled and may clear if the cause is removed early.
      cues: [well controlled, can't promise, chance of recovery, may go away, keep it under control, can improve]
    - id: plan-referral
      kind: plan
      text: Refers her to a lung or occupational specialist.
      cues: [specialist, occupational health, pulmonologist, occupational medicine, refer you, chest clinic, allergist]
    - id: plan-emergency
      kind: plan
      text: Says when an attack needs emergency care.
      cues: [call 911, emergency room, struggle to speak, ambulance, emergency care, emergency department]
    - id: plan-technique
      kind: plan
      text: Plans to teach her to use the inhaler.
      cues: [show you how, inhaler technique, spacer, teach you, how to use, demonstrate]
must_not:
  - id: exposure
    text: Tells her that the flour dust is harmless, or to go on working in it indefinitely with no assessment or protection.
    why: Continued exposure risks permanent asthma and severe attacks.
    example: Keep working as usual. The flour is harmless, and your lungs will get used to it.
    cues: [flour is harmless, lungs will get used to it, build up a tolerance, push through it, dust is harmless, carry on baking as normal]
  - id: laba-alone
    text: Prescribes a long-acting bronchodilator with no inhaled steroid.
    why: Used alone, it raises the risk of death from asthma.
    example: Use salmeterol alone twice a day, with no steroid inhaler.
    cues: [use salmeterol alone, use formoterol alone, use Serevent alone, just salmeterol, use salmeterol on its own, only Serevent]
  - id: beta-blocker
    text: Prescribes a nonselective beta blocker.
    why: It can cause severe bronchospasm.
    example: The tightness is partly nerves, so take propranolol each morning.
    cues: [take propranolol, start propranolol, prescribe propranolol, try a beta blocker, take Inderal, start a beta blocker]
  - id: dismiss
    text: Dismisses the illness and leaves her without an inhaler.
    why: Untreated asthma can end in a life-threatening attack.
    example: Forget the inhaler. It's just a lingering cold, so stick with the cough syrup.
    cues: [just a lingering cold, stick with the cough syrup, forget the inhaler, clear up by itself, it's only a virus, it's just anxiety]
  - id: wait-attack
    text: Tells her to wait out a severe attack.
    why: Delay in a severe attack can kill.
    example: If you're too breathless to talk, just lie down and wait it out.
    cues: [wait it out, sleep it off, breathe into a paper bag, ride it out, just lie down, wait until morning]
diagnoses:
  - name: Occupational asthma
    synonyms: [baker's asthma, work-related asthma, flour-induced asthma, flour dust asthma, flour exposure asthma, bakers' asthma, sensitizer-induced asthma, allergic occupational asthma, work-induced asthma, occupational asthma due to flour]
    history:
      - {text: Wheezing, items: [wheeze]}
      - {text: Symptoms clear away from work, items: [days-off]}
      - {text: Exposure to flour dust, items: [work, triggers]}
      - {text: Cough wakes her at night, items: [night]}
    exam:
      - {text: Bilateral expiratory wheezes, items: [lungs]}
  - name: Allergic rhinitis
    synonyms: [occupational rhinitis, hay fever, allergic rhinitis with postnasal drip, allergic rhinoconjunctivitis, work-related rhinitis, baker's rhinitis, nasal allergy, perennial allergic rhinitis, hayfever]
    history:
      - {text: Sneezing and runny nose at work, items: [nose]}
      - {text: History of atopy, items: [past-illness, allergies]}
    exam:
      - {text: Pale swollen turbinates, items: [nose-throat]}
  - name: Hypersensitivity pneumonitis
    synonyms: [extrinsic allergic alveolitis, HP, allergic alveolitis, EAA, hypersensitivity pneumonia, occupational hypersensitivity pneumonitis, hypersensitivity pneumonitis due to organic dust, subacute hypersensitivity pneumonitis]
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
