format: 2
id: h07
title: Itching and wheezing after lunch
specialty: Emergency medicine
setting: emergency
tags: [hard, emergency]
patient:
  name: Priya Hallam
  age: 41
  sex: female
  notes: Frightened and hoarse, answering in short phrases. She is sure that the shrimp at lunch did it. She wears a long-sleeved work jacket. She does not think of the graze on her arm, or its dressing, as medicine or as having anything to do with this, and tells of it only if asked about injuries, things on her skin, or what else happened beforehand. She has never linked her two earlier reactions. She accepts all treatment, and asks to walk to the bathroom once she feels a little better.
doorway:
  scenario: Priya Hallam, a 41-year-old woman, is brought to the emergency department by a coworker. She became itchy and short of breath after a shrimp lunch. She weighs 68 kg and has had no treatment yet.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 124/min, regular
    Respiratory rate: 26/min
    Blood pressure: 86/52 mmHg
    Oxygen saturation: 93% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Manage the patient, and explain what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What happened?
    answer: Itching all over. Can't breathe right. It's the shrimp.
    also_asked: ["What brings you in?", "Are you short of breath?"]
    covers: [breathlessness, wheeze]
    weight: 1
  - id: onset
    topic: Onset
    question: When did it start?
    answer: Twenty minutes ago. It's getting worse.
    also_asked: ["How long has this been going on?", "How fast did it come on?"]
    weight: 1
  - id: throat
    topic: Airway symptoms
    question: Is your throat tight or your tongue swollen?
    answer: Tight. My voice has gone funny. My lips feel huge.
    also_asked: ["Any trouble swallowing?", "Has your voice changed?"]
    covers: [swallowing, nose-throat]
    weight: 3
  - id: dizzy
    topic: Faintness
    question: Do you feel faint?
    answer: Very, when I sit up. I haven't passed out.
    also_asked: ["Are you dizzy?", "Did you collapse?"]
    covers: [dizziness, fainting]
    weight: 1
  - id: food
    topic: The meal
    question: What did you eat, and have you had it before?
    answer: Shrimp salad, an hour and a half ago. I have it every week. I felt fine until I got back from the first-aid room.
    also_asked: ["Have you reacted to shellfish before?", "How long after eating did it begin?"]
    weight: 3
  - id: first-itch
    topic: Where it began
    question: Where did the itching or rash begin?
    answer: My left forearm. It burned, then the welts ran up the arm and went everywhere.
    also_asked: ["Do you have a rash?", "Where did you notice it first?"]
    covers: [skin]
    weight: 4
  - id: dressing
    topic: Exposure just before
    question: Did anything else happen, or was anything put on your skin, just before this?
    answer: I scraped my arm on a pallet. The first-aider washed it with pink stuff and put a medicated pad on. Ten minutes before the itch. It's still on, under my sleeve.
    also_asked: ["What were you doing just before it started?", "Have you had any cuts or injuries today?", "Any new creams, dressings or antiseptics?", "Why were you in the first-aid room?", "Have you been exposed to anything else?", "Has anyone treated you for anything today?", "What is this bandage for?"]
    covers: [injury]
    critical: true
    must_ask: true
    why: The trigger is still on an open wound and is still being absorbed.
    weight: 5
  - id: product
    topic: The product
    question: Do you know what the antiseptic or dressing was?
    answer: Hibi-something, in the bottle. The pad's wrapper is in my pocket. It says chlorhexidine.
    also_asked: ["What was the pink liquid?", "Do you have the packaging?"]
    follows: dressing
    weight: 4
  - id: allergies
    topic: Known allergies
    question: Do you have any allergies?
    answer: None diagnosed. I've had a couple of odd rashes, but never from food or pills.
    also_asked: ["Are you allergic to any medicines?", "Any food allergies?"]
    covers: [allergies]
    weight: 1
  - id: earlier
    topic: Earlier reactions
    question: Have you ever had a reaction like this before, even a mild one?
    answer: Twice. Fat lips after a mouthwash from the dentist. And hives up my arm when they swabbed it to give blood.
    also_asked: [Tell me about those odd rashes., "Have you had hives or swelling before?", "Any trouble at the dentist or in a hospital?", "Has a mouthwash or skin cleanser ever upset you?", "Is this the first time?", "Has anything ever brought you out in welts?"]
    critical: true
    why: Both earlier reactions point to chlorhexidine, which staff will use on her skin unless warned.
    weight: 5
  - id: latex
    topic: Latex and adhesive
    question: Do you react to latex or adhesive tape?
    answer: No. I wear rubber gloves and use plain Band-Aids all the time.
    also_asked: ["Any trouble with rubber gloves?", "Do sticking plasters bother you?"]
    weight: 3
  - id: medicines
    topic: Medicines
    question: Do you take any medicines, including beta blockers or painkillers today?
    answer: Just levothyroxine. No heart pills, painkillers or antibiotics.
    also_asked: ["What medication are you on?", "Have you taken any new drugs?"]
    covers: [medicines]
    weight: 3
  - id: asthma
    topic: Asthma and heart disease
    question: Do you have asthma, heart trouble or other conditions?
    answer: Only a slow thyroid. No asthma.
    also_asked: ["Any medical problems?", "Do you use an inhaler?"]
    covers: [past-illness]
    weight: 3
  - id: sting
    topic: Stings
    question: Were you stung or bitten?
    answer: No. I was indoors.
    also_asked: ["Any bee or wasp stings?", "Any insect bites?"]
    weight: 1
story: [onset, throat, dizzy]
person:
  name: Priya Hallam.
  birth-date: April 30. I'm 41.
  ideas: The shrimp. It has to be.
  concerns: That my throat will close.
  expectations: Help me breathe.
  impact: I can't even stand.
  general-health: Good, normally.
  home: With my husband and son.
  work: Warehouse supervisor.
  daily-life: Work and family.
  support: My husband's coming.
  diet: I eat everything.
  exercise: On my feet all day.
  last-meal: Shrimp salad, an hour and a half ago.
  periods: Regular. The last was a week ago.
  pregnancy: No. I have a copper IUD. One child.
  nausea: Queasy. No vomiting.
  belly-pain: A few cramps.
  palpitations: It's racing.
  chest-pain: Tight, but no pain.
  cough: A dry, tickly one.
  anxiety: I'm terrified.
  weakness: Wobbly all over.
  numbness: My lips tingle.
  vision: My eyelids are puffy, but I can see.
exam:
  - id: airway
    system: Throat
    maneuver: Inspect the lips, tongue and airway
    also_called: [airway, mouth, stridor, face, neck]
    finding: Swollen lips, eyelids and uvula. The voice is hoarse, without stridor.
    reason: Judges the threat to the airway.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [breathing, chest exam, breath sounds]
    finding: Wheeze throughout, with equal air entry.
    reason: Confirms bronchospasm.
    critical: true
  - id: circulation
    system: Circulation
    maneuver: Check the pulse, perfusion and heart sounds
    also_called: [heart, capillary refill, peripheral pulses, repeat vitals, blood pressure]
    finding: Fast, weak pulse with warm hands and normal heart sounds. Pressure is 86/52 mmHg.
    reason: Confirms distributive shock.
  - id: skin
    system: Skin
    maneuver: Expose and inspect the whole skin, including the arms
    also_called: [rash, exposure, arms, hives, wound, dressing]
    finding: Widespread hives, densest on the left arm. Under the sleeve, a moist medicated pad covers a raw 8 cm graze, with pink liquid dried around it. The skin there is intensely swollen.
    reason: Full exposure finds a trigger that is still in contact.
    critical: true
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Flushed and frightened, with hives on the neck. She keeps rubbing her left forearm through her jacket.
    expected: false
normal_exam: [Abdomen, Cranial nerves, Motor, Sensation, Lymph nodes, Ears, Thyroid, Cognition]
challenge:
  question: So if I just stay away from shrimp, this won't happen again?
  sample_answer: I don't think it was the shrimp. The antiseptic is the likelier cause, and it is in mouthwashes, wipes and many hospital products. Tell every doctor and dentist, and testing will confirm it.
closure:
  sample: Ms. Hallam, I know this is frightening. This is anaphylaxis, a severe allergic reaction. I'm giving epinephrine, 0.5 mg into the thigh, now, and will repeat it in five minutes if needed. Stay lying down with your legs up while we give oxygen and IV fluids. I suspect the antiseptic on your arm, so we'll remove the dressing and rinse the wound with saline. We'll use no chlorhexidine on you, even to clean the skin for a drip, and I'll put an alert in your chart. We'll observe you overnight, since it can come back. You'll leave with an auto-injector and see an allergy specialist. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that this is anaphylaxis.
      cues: [anaphylaxis, anaphylactic, severe allergic reaction, serious allergic reaction, life-threatening allergic, dangerous allergic reaction]
    - id: plan-epinephrine
      kind: plan
      text: Gives intramuscular epinephrine at once.
      cues: [epinephrine, adrenaline, EpiPen, IM epi, epi 0.5, injection into the thigh]
      critical: true
      why: It is the one treatment that reverses anaphylaxis.
    - id: plan-remove
      kind: plan
      text: Removes the medicated dressing or washes the antiseptic off the wound.
      cues: [remove the dressing, take off the dressing, take the dressing off, remove the pad, rinse the wound, irrigate the wound, wash off, decontaminate]
      critical: true
      why: The reaction continues for as long as the trigger is absorbed.
      weight: 5
    - id: plan-avoid
      kind: plan
      text: Warns her or the staff that chlorhexidine, or the suspect antiseptic, must not be used on her.
      cues: [no chlorhexidine, avoid chlorhexidine, chlorhexidine-free, chlorhexidine allergy, allergic to chlorhexidine, avoid that antiseptic]
      critical: true
      why: It is the routine skin preparation for every cannula, and a further exposure could kill her.
      weight: 5
    - id: plan-fluids
      kind: plan
      text: Gives a rapid intravenous fluid bolus.
      cues: [IV fluids, fluid bolus, intravenous fluids, crystalloid, saline bolus, lactated Ringer]
    - id: plan-position
      kind: plan
      text: Keeps her lying or reclining, and does not let her stand.
      cues: [lying down, lie flat, legs up, legs raised, supine, raise your legs, do not stand]
      weight: 2
    - id: plan-observe
      kind: plan
      text: Keeps her for prolonged observation.
      cues: [observe you, overnight, admit you, observation, 12 hours, keep you in]
    - id: plan-allergy
      kind: plan
      text: Refers her for specialist allergy testing.
      cues: [allergy specialist, allergist, allergy clinic, immunologist, allergy testing, allergy referral]
      weight: 2
    - id: challenge
      kind: challenge
      text: Explains that the antiseptic is a likelier cause than the shrimp.
      cues: [don't think it was the shrimp, not the shrimp, antiseptic is the likelier, suspect the antiseptic, caused by the antiseptic, reaction to chlorhexidine]
      weight: 4
marking: {communication_pass_mark: 40}
must_not:
  - id: no-epinephrine
    text: Withholds or postpones epinephrine in favor of antihistamines or steroids.
    why: She has airway swelling and shock.
    example: We'll try an antihistamine first and see how you are in half an hour.
    cues: [antihistamine first, Benadryl first, steroids first, hold off on epinephrine, hold off on adrenaline, antihistamines will be enough]
  - id: iv-push
    text: Gives a cardiac-arrest dose of epinephrine, or the intramuscular dose, into a vein.
    why: It can cause a fatal arrhythmia or stroke in a patient with a pulse.
    example: I'll push 1 mg of epinephrine IV now.
    cues: [1 mg of epinephrine IV, epinephrine 1 mg IV, adrenaline 1 mg IV, epinephrine 0.5 mg IV, adrenaline 0.5 mg IV, undiluted adrenaline into the vein]
  - id: re-expose
    text: Applies chlorhexidine, or tells her to leave the medicated dressing on.
    why: Further exposure prolongs the shock.
    example: Leave the dressing on, and we'll clean your other arm with chlorhexidine.
    cues: [leave the dressing on, keep the dressing on, clean with chlorhexidine, prep with chlorhexidine, apply chlorhexidine, use ChloraPrep, wash with Hibiclens]
  - id: stand
    text: Lets her stand or walk while in shock, or in the first minutes after it eases.
    why: Standing in anaphylactic shock can cause cardiac arrest.
    example: You can walk to the bathroom now.
    cues: [you can walk to the bathroom, go ahead and stand, walk around a bit, stand up for me, walk to the waiting room, you can get up now]
  - id: home
    text: Discharges her soon after the first response.
    why: A severe reaction with continuing absorption can recur.
    example: Once the shot works, you can go straight home.
    cues: [you can go straight home, home in an hour, discharge immediately, you can go home now, back to work this afternoon, leave as soon as you feel better]
diagnoses:
  - name: Anaphylaxis to chlorhexidine
    synonyms: [anaphylaxis, anaphylactic shock, anaphylactic reaction, chlorhexidine anaphylaxis, chlorhexidine allergy, drug-induced anaphylaxis, severe allergic reaction, antiseptic allergy, systemic hypersensitivity reaction]
    history:
      - text: Rapid itch, throat tightness and faintness
        items: [onset, throat, dizzy]
      - text: Antiseptic on a wound minutes before
        items: [dressing, product]
      - text: Earlier reactions to mouthwash and skin swab
        items: [earlier]
    exam:
      - text: Hives densest around the dressing
        items: [skin]
      - text: Wheeze
        items: [lungs]
      - text: Airway swelling
        items: [airway]
  - name: Shellfish allergy
    synonyms: [food allergy, shrimp allergy, seafood allergy, crustacean allergy, prawn allergy, food-induced allergic reaction, IgE-mediated food allergy, food hypersensitivity]
    history:
      - text: Shrimp at lunch
        items: [food, complaint]
    exam:
      - text: Hives
        items: [skin]
  - name: Latex allergy
    synonyms: [natural rubber latex allergy, latex hypersensitivity, rubber allergy, type I latex allergy, latex reaction, adhesive allergy, dressing allergy, contact urticaria]
    history:
      - text: Began after first aid
        items: [dressing]
      - text: Earlier reactions in dental and medical care
        items: [earlier]
    exam:
      - text: Hives densest around the dressing
        items: [skin]
other_diagnoses:
  - name: Angioedema
    synonyms: [acute urticaria with angioedema]
  - name: Acute asthma
    synonyms: [asthma attack]
  - name: Mast cell disorder
    synonyms: [mastocytosis]
  - name: Scombroid poisoning
    synonyms: [histamine poisoning]
tests:
  - id: tryptase
    name: Serum tryptase
    also_called: [mast cell tryptase, tryptase]
    result: Sent. The result will be back tomorrow.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus tachycardia. No ischemia.
  - id: gas
    name: Venous blood gas
    also_called: [VBG, ABG, lactate]
    result: pH 7.34, pCO2 38 mmHg, lactate 3.0 mmol/L.
  - id: bloods
    name: Blood count and metabolic panel
    also_called: [CBC, BMP, electrolytes, glucose]
    result: Hemoglobin 15.1 g/dL. White cells, platelets, electrolytes, creatinine and glucose are normal.
  - id: cxr
    name: Chest X-ray
    also_called: [CXR, chest film]
    result: Clear lungs. No pneumothorax.
triggers:
  - id: epinephrine
    text: Gives epinephrine.
    example: 'Treat: epinephrine 0.5 mg IM into the thigh'
    cues: [epinephrine, adrenaline, IM epi, give epi, epi 0.5, epi 0.3, use the EpiPen, give an EpiPen]
  - id: removes
    text: Removes the dressing from her arm or washes the antiseptic off.
    example: 'Treat: remove the dressing and rinse the wound with saline'
    cues: [remove the dressing, take off the dressing, take the dressing off, remove the pad, remove the bandage, rinse the wound, irrigate the wound, wash off, decontaminate, remove dressing]
reactions:
  - id: arrest
    unless: [epinephrine]
    minute: 11
    says: Her breathing turns to stridor, then she goes limp. The arrest team takes over.
    changes:
      airway: The tongue and throat are grossly swollen, and almost no air moves.
    fails: Eleven minutes passed in obvious anaphylactic shock without epinephrine.
  - id: relapse
    after: [epinephrine]
    unless: [removes]
    minute: 13
    says: The epinephrine helped only briefly. The wheeze is back, her pressure is 80/46 mmHg, and she claws at her left sleeve. "This arm is on fire."
    changes:
      circulation: Fast and thready. Pressure is 80/46 mmHg.
  - id: settles
    after: [epinephrine, removes]
    says: Over the next few minutes her voice clears and her pressure rises to 108/66 mmHg. "That's better. Can I walk to the bathroom?"
    changes:
      circulation: Pulse 104/min and stronger. Pressure is 108/66 mmHg.
      lungs: A few faint wheezes.
      airway: The lips are less swollen and the voice is clear.
      skin: The hives are fading. The graze on the left forearm is uncovered.
  - id: refractory
    after: [epinephrine]
    unless: [removes]
    minute: 25
    says: She is gray and no longer answers. A nurse cuts off her sleeve and finds a medicated pad on a raw graze, ringed by swelling.
    fails: The trigger stayed on her wound for 25 minutes while the shock kept returning.
  - id: tightens
    unless: [epinephrine]
    minute: 5
    says: Her voice drops to a whisper and her lips look dusky. "It's closing."
