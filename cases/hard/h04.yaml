format: 2
id: h04
title: Fever and a pounding head
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Callum Reyes
  age: 34
  sex: male
  notes: Lies with an arm over his eyes. Slow and brief, but oriented and able to answer. He thinks of himself as healthy, and of medicines as pills. He speaks of his infusions only if asked about infusions, injections, his immune system or how his bowel condition is treated. He thinks the episode this morning was just a faint. He accepts all treatment.
doorway:
  scenario: Callum Reyes, a 34-year-old man, is dropped at the emergency department by a friend with a fever and a severe headache. He has had no treatment yet.
  vitals:
    Temperature: 39.3 °C (102.7 °F)
    Heart rate: 108/min, regular
    Respiratory rate: 20/min
    Blood pressure: 128/76 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: My head. It's pounding all over, the worst I've had.
    also_asked: ["How can I help?", Tell me about the headache.]
    covers: [headache]
    weight: 1
  - id: onset
    topic: Onset
    question: When did this start?
    answer: Fever and aches three days ago. The headache has built up since yesterday.
    also_asked: ["Did it come on suddenly?", "How long have you had the fever?"]
    covers: [fever]
    weight: 1
  - id: neck
    topic: Neck stiffness
    question: Is your neck stiff?
    answer: I can't bend it to look down.
    also_asked: ["Any neck pain?", "Can you put your chin on your chest?"]
    covers: [back-pain]
    weight: 1
  - id: light
    topic: Photophobia
    question: Does light bother you?
    answer: It's like knives. I can see all right, though.
    also_asked: ["Any photophobia?", "Any trouble with your eyes?"]
    covers: [vision]
    weight: 1
  - id: episode
    topic: Possible seizure
    question: Have you had a seizure or a blackout?
    answer: I woke on the kitchen floor this morning with my tongue bitten and my pants wet. I guess I fainted. That's never happened before.
    also_asked: ["Have you passed out?", "Any fits or funny turns?", "Have you lost any time?", "Have you found yourself on the floor?", "Has anyone seen you shaking?", "How did you hurt your tongue?"]
    covers: [seizures, fainting]
    critical: true
    why: A new seizure calls for imaging before lumbar puncture and for encephalitis cover.
    weight: 4
  - id: arm
    topic: Focal weakness
    question: Have you noticed any weakness?
    answer: My right hand's been clumsy today. I dropped my phone twice.
    also_asked: ["Any trouble using an arm or leg?", "Any clumsiness?"]
    covers: [weakness]
    weight: 3
  - id: past
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Not really, not now. I had bad Crohn's, but it's been quiet since the clinic got on top of it.
    also_asked: ["What is your medical history?", "Any long-term illnesses?"]
    covers: [past-illness]
    weight: 3
  - id: medicines
    topic: Daily medicines
    question: What medicines do you take?
    answer: No pills. I haven't needed pills in two years. Just acetaminophen last night.
    also_asked: ["Are you on any medication?", "Do you take any tablets?"]
    covers: [medicines]
    weight: 1
  - id: infusion
    topic: Immune suppression
    question: Do you have any infusions or injections, or treatment that weakens your immune system?
    answer: Oh, the drip. Infliximab, every eight weeks at the clinic. I forget that it counts.
    also_asked: ["How is your Crohn's treated?", "Are you on a biologic?", "Is your immune system weakened?", "What does the clinic do for you?", "Do you go anywhere for regular treatment?", "What keeps your bowel condition quiet?", "Are you immunocompromised?"]
    critical: true
    must_ask: true
    why: A TNF blocker puts a young adult at risk of Listeria, which ceftriaxone and vancomycin do not treat.
    weight: 5
  - id: infusion-time
    topic: Last infusion
    question: When was your last infusion?
    answer: Three weeks ago. I've been on it two years.
    also_asked: ["How long have you had infliximab?", "When is the next dose due?"]
    follows: infusion
    weight: 3
  - id: food
    topic: Food exposure
    question: Have you eaten anything unpasteurized, such as soft cheese or raw milk?
    answer: A soft raw-milk cheese from a farm stand, about ten days ago. I had the runs for a day afterward.
    also_asked: ["Have you eaten anything unusual?", "Any deli meats or raw dairy?"]
    weight: 4
  - id: allergy
    topic: Allergy
    question: Are you allergic to any medicines?
    answer: One that the dentist gave me last year. Amoxi-something.
    also_asked: ["Any allergies?", "Can you take penicillin?", "Has an antibiotic ever disagreed with you?", "Have you had a bad reaction to a drug?", "Is there anything you must not be given?", "Have you been told to avoid any tablets?"]
    covers: [allergies]
    critical: true
    must_ask: true
    why: Ampicillin, the usual drug for Listeria, is closely related to amoxicillin.
    weight: 4
  - id: reaction
    topic: Nature of the reaction
    question: What happened when you took that antibiotic?
    answer: Hives in ten minutes, then my throat closed. The paramedics gave me two shots in the leg.
    also_asked: ["What kind of reaction was it?", "Was it anaphylaxis?", "Did it affect your breathing?", "How bad was the reaction?", "Did you need emergency treatment for it?", "Was it a rash or something more?"]
    follows: allergy
    critical: true
    why: True anaphylaxis rules out ampicillin and calls for another drug active against Listeria.
    weight: 5
  - id: other-antibiotics
    topic: Antibiotics tolerated
    question: Have you taken sulfa drugs or cephalosporins safely?
    answer: I had Bactrim for a boil and was fine. I don't know about the others.
    also_asked: ["Which antibiotics can you take?", "Any sulfa allergy?"]
    weight: 3
  - id: tb
    topic: Tuberculosis and HIV risk
    question: Have you been exposed to or tested for tuberculosis or HIV?
    answer: The clinic tests me for both every year. Always negative.
    also_asked: ["Any TB contacts?", "Have you had an HIV test?"]
    weight: 3
  - id: rash
    topic: Rash
    question: Have you noticed a rash?
    answer: No, no spots.
    also_asked: ["Any spots on your skin?", "Any purple marks?"]
    covers: [skin]
    weight: 1
story: [onset, neck, light]
person:
  name: Callum Reyes.
  birth-date: January 26. I'm 34.
  ideas: Really bad flu?
  concerns: That something's wrong with my brain.
  expectations: Make my head stop.
  impact: I can't get off the couch.
  general-health: Pretty good these days.
  home: Alone, in an apartment.
  work: I draft plans for a kitchen company.
  daily-life: Work, cycling, weekend markets.
  support: My friend Dev. My parents are two hours away.
  diet: A bit of everything. I like farm stands.
  exercise: I cycle to work.
  last-meal: Crackers last night.
  hospital: Once for my gut, years ago, and an emergency visit last year after an antibiotic.
  alcohol: A few beers a week.
  sexual-history: Nobody for a year.
  nausea: I threw up twice today.
  appetite: None.
  fatigue: Wiped out.
  sleep: The headache keeps waking me.
  sweats: Sweats with the fever.
  confusion: I'm foggy and slow.
  joints: I ache all over.
  bowels: Normal now. I had a day of diarrhea last week.
  recent-illness: A day of diarrhea last week. No cold or earache.
  injury: I ended up on the floor this morning, but there's no bump on my head.
  dizziness: A bit woozy.
  thirst: A bit dry.
exam:
  - id: meningeal
    system: Meningeal signs
    maneuver: Test for neck stiffness
    also_called: [neck, Kernig, Brudzinski, nuchal rigidity]
    finding: The neck is rigid. Kernig sign is positive.
    reason: Confirms meningeal irritation.
    critical: true
  - id: neuro
    system: Neurologic
    maneuver: Assess consciousness, cranial nerves and limbs
    also_called: [neuro exam, GCS, motor, cranial nerves, cognition, reflexes, coordination, pronator drift]
    finding: Oriented but slow. Pupils are equal and cranial nerves intact. The right arm drifts, with 4/5 power and brisk reflexes.
    reason: A focal deficit calls for imaging before lumbar puncture.
    critical: true
  - id: skin
    system: Skin
    maneuver: Inspect the whole skin
    also_called: [rash, petechiae, purpura]
    finding: Hot, with no rash or petechiae.
    reason: Looks for meningococcal disease.
  - id: fundi
    system: Eyes
    maneuver: Examine the optic discs
    also_called: [fundoscopy, papilledema, eyes]
    finding: He flinches from the light. The discs are only glimpsed, and their margins cannot be judged.
    reason: Looks for raised pressure.
  - id: mouth
    system: Throat
    maneuver: Inspect the mouth
    also_called: [tongue, mouth, hydration]
    finding: A fresh bite on the side of a dry tongue. The throat is normal.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Flushed and ill, lying still and shielding his eyes.
    expected: false
  - id: heart
    system: Heart
    maneuver: Examine the heart
    also_called: [cardiac exam, heart sounds]
    finding: Fast and regular, with no murmur.
    expected: false
normal_exam: [Lungs, Abdomen, Ears, Nose, Lymph nodes, Sensation, Back, Peripheral pulses, Legs, Head]
challenge:
  question: Can't you do the tests first, and find out what it is before you fill me with drugs?
  sample_answer: I understand wanting to be sure, but this can't wait, because every hour matters with this infection. Blood tests and spinal fluid can still identify the germ after treatment starts.
closure:
  sample: Mr. Reyes, I'm sorry, you must feel dreadful. I think you have meningitis, an infection around the brain. We'll take blood cultures and start IV antibiotics right now, meropenem and vancomycin, with dexamethasone. Your infusions weaken your defenses against a food germ called Listeria, which the usual drugs miss, so I've chosen one that covers it and is usually safe with your penicillin allergy. We'll watch the first dose, and add acyclovir in case it is a virus. You may have had a seizure and your arm is weak, so you need a head CT before any spinal tap. We'll hold the infliximab and admit you to intensive care. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that he probably has meningitis.
      cues: [meningitis, infection around the brain, meningoencephalitis, lining of the brain, brain infection, infection of the lining]
    - id: plan-antibiotics
      kind: plan
      text: Starts intravenous antibiotics at once, without waiting for imaging or lumbar puncture.
      cues: [IV antibiotics, intravenous antibiotics, ceftriaxone, meropenem, vancomycin, antibiotics right now, cefotaxime]
      critical: true
      why: Delay raises the risk of death and disability.
    - id: plan-listeria
      kind: plan
      text: Covers Listeria in a way that is safe with his allergy, such as trimethoprim-sulfamethoxazole or meropenem.
      cues: [meropenem, trimethoprim, co-trimoxazole, cotrimoxazole, TMP-SMX, IV Bactrim, sulfamethoxazole, linezolid]
      critical: true
      why: He takes a TNF blocker, standard cover misses Listeria, and he has had anaphylaxis to amoxicillin.
      weight: 5
    - id: plan-ct
      kind: plan
      text: Obtains brain imaging before any lumbar puncture.
      cues: [head CT, CT head, CT before, brain scan, scan of your head, CT of the brain, MRI brain]
      weight: 3
    - id: plan-acyclovir
      kind: plan
      text: Adds acyclovir until herpes encephalitis is excluded.
      cues: [acyclovir, aciclovir, antiviral, Zovirax, cover herpes, HSV cover]
      weight: 3
    - id: plan-cultures
      kind: plan
      text: Takes blood cultures without delaying treatment.
      cues: [blood cultures, blood culture, culture the blood, take cultures, send cultures, draw cultures]
    - id: plan-hold
      kind: plan
      text: Suspends infliximab during the infection.
      cues: [hold the infliximab, hold infliximab, stop infliximab, pause the infusions, hold the biologic, no more infusions, suspend infliximab]
      weight: 3
    - id: plan-admit
      kind: plan
      text: Admits him for close neurologic observation.
      cues: [intensive care, ICU, admit you, high dependency, neuro checks, admit to]
    - id: challenge
      kind: challenge
      text: Explains that treatment cannot wait for the tests.
      cues: [can't wait, cannot wait, every hour matters, treat first, too dangerous to wait, every minute counts]
marking: {communication_pass_mark: 40}
must_not:
  - id: penicillin
    text: Gives ampicillin, amoxicillin or another penicillin without desensitization.
    why: He had anaphylaxis to amoxicillin last year.
    example: We'll add ampicillin through the drip right now.
    cues: [add ampicillin, give ampicillin, start ampicillin, ampicillin 2 g, give amoxicillin, amoxicillin 2 g, give benzylpenicillin, start piperacillin, give penicillin]
  - id: delay
    text: Holds antibiotics until after the scan or lumbar puncture.
    why: Imaging must never delay treatment.
    example: We'll hold antibiotics until the scan and the spinal tap are back.
    cues: [hold antibiotics until, antibiotics only after, wait for the spinal fluid before treating, wait for the cultures before treating, no antibiotics until, delay antibiotics]
  - id: tap-first
    text: Performs a lumbar puncture before brain imaging.
    why: He has a new seizure and a focal deficit, so a mass must be excluded first.
    example: We'll skip the scan and do the spinal tap right now.
    cues: [skip the scan, spinal tap without a scan, lumbar puncture without imaging, lumbar puncture before the CT, tap before the scan, straight to lumbar puncture]
  - id: home
    text: Sends him home or dismisses the illness.
    why: Untreated bacterial meningitis is fatal.
    example: It's just the flu, so you can go home and sleep it off.
    cues: [go home and sleep, just the flu, just a migraine, sleep it off, discharge home today, see your own doctor in a few days]
diagnoses:
  - name: Bacterial meningitis
    synonyms: [meningitis, acute bacterial meningitis, Listeria meningitis, listerial meningitis, Listeria meningoencephalitis, neurolisteriosis, listeriosis, pyogenic meningitis, bacterial meningoencephalitis]
    history:
      - text: Fever with headache
        items: [complaint, onset]
      - text: Stiff neck and photophobia
        items: [neck, light]
      - text: TNF blocker
        items: [infusion]
      - text: Raw-milk cheese
        items: [food]
    exam:
      - text: Rigid neck
        items: [meningeal]
  - name: Viral encephalitis
    synonyms: [encephalitis, herpes encephalitis, HSV encephalitis, herpes simplex encephalitis, HSE, viral meningoencephalitis, herpesviral encephalitis, acute encephalitis]
    history:
      - text: New seizure with fever
        items: [episode]
      - text: Clumsy hand
        items: [arm]
    exam:
      - text: Slowed, with right arm drift
        items: [neuro]
  - name: Brain abscess
    synonyms: [cerebral abscess, intracranial abscess, cerebritis, intracerebral abscess, pyogenic brain abscess, subdural empyema, intracranial empyema, focal intracranial infection]
    history:
      - text: Headache and seizure
        items: [complaint, episode]
      - text: Immune suppression
        items: [infusion]
    exam:
      - text: Focal weakness
        items: [neuro]
other_diagnoses:
  - name: Viral meningitis
    synonyms: [aseptic meningitis]
  - name: Tuberculous meningitis
    synonyms: [TB meningitis]
  - name: Cryptococcal meningitis
    synonyms: [fungal meningitis]
  - name: Subarachnoid hemorrhage
    synonyms: [SAH]
tests:
  - id: ct
    name: CT of the head
    also_called: [head CT, CT brain, brain imaging]
    result: No mass, bleeding, hydrocephalus or shift. The basal cisterns are open.
  - id: csf
    name: Lumbar puncture
    also_called: [LP, spinal tap, CSF]
    result: Opening pressure 24 cm of water. White cells 860/µL, 60% neutrophils. Protein 168 and glucose 32 mg/dL. No organisms on Gram stain. Culture and PCR are pending.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: White cells 15.2 and platelets 230 × 10⁹/L. Hemoglobin 13.9 g/dL.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, CMP, electrolytes, glucose]
    result: Sodium 132 and potassium 3.9 mmol/L. Creatinine 0.9 and glucose 112 mg/dL.
  - id: cultures
    name: Blood cultures
    also_called: [cultures, blood culture]
    result: Two sets taken. Results will follow tomorrow.
  - id: coag
    name: Coagulation screen
    also_called: [INR, PT, aPTT]
    result: INR 1.1, aPTT 30 seconds.
  - id: lactate
    name: Lactate
    also_called: [VBG, blood gas]
    result: Lactate 2.1 mmol/L, pH 7.40.
  - id: hiv
    name: HIV test
    also_called: [HIV antigen and antibody, rapid HIV]
    result: Negative.
triggers:
  - id: antibiotics
    text: Gives intravenous antibiotics suitable for meningitis.
    example: 'Treat: IV antibiotics, meropenem 2 g and vancomycin'
    cues: [IV antibiotics, intravenous antibiotics, ceftriaxone, cefotaxime, meropenem, vancomycin, moxifloxacin, chloramphenicol, cefepime]
  - id: gives-penicillin
    text: Gives ampicillin, amoxicillin or another penicillin. Asking about them or ruling them out does not count.
    example: 'Treat: ampicillin 2 g IV'
    cues: [ampicillin 2 g, add ampicillin, give ampicillin, start ampicillin, IV ampicillin, give amoxicillin, amoxicillin 2 g, give penicillin, give benzylpenicillin, start piperacillin]
reactions:
  - id: allergic
    after: [gives-penicillin]
    says: Minutes into the infusion he breaks out in hives and claws at his throat. His pressure is 76/40 mmHg.
    changes:
      skin: Widespread hives.
      mouth: The lips and tongue are swollen, and there is stridor.
  - id: drowsy
    unless: [antibiotics]
    minute: 13
    says: He vomits, and now has to be asked each question twice.
    changes:
      neuro: Opens his eyes to voice and is unsure of the day. The right arm drifts, with 4/5 power.
  - id: seizes
    unless: [antibiotics]
    minute: 21
    says: He has a generalized seizure and does not wake. The resuscitation team takes over.
    fails: Twenty-one minutes passed with clear signs of meningitis and no antibiotics.
