id: "5"
title: Headaches and nausea this winter
specialty: Family medicine
setting: clinic
tags: [neurologic, misleading]
patient:
  name: Hana Fonoti
  age: 41
  sex: female
  notes: >-
    Warm, tired and a little slow to find her words. She assumes her old headaches are back and
    wants a refill. She came straight from home, ten minutes away. She thinks her son has a school
    bug and has not linked it to herself. She is behind on the rent and wary of troubling the
    landlord. She speaks of the heating or the others at home only when asked about them.
doorway:
  scenario: >-
    Hana Fonoti, a 41-year-old woman with a history of migraine, comes to the clinic on a January
    morning with headaches and nausea.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 102/min, regular
    Respiratory rate: 20/min
    Blood pressure: 124/78 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Explain your impression and what should happen next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I think my migraines are back. My head aches and I feel sick nearly every day, and I'm out of my tablets.
    also_asked: ["How can I help this morning?", "Tell me what's been happening."]
  - id: onset
    topic: Onset
    question: When did these headaches start?
    answer: Three weeks ago, around the time of that first hard freeze.
    also_asked: ["How long has your head been hurting?", "What is the duration of the headaches?"]
  - id: site
    topic: Location
    question: Where is the headache?
    answer: Across my forehead and all over, both sides.
    also_asked: ["Which part of your head hurts?", "Is it unilateral or bilateral?"]
  - id: character
    topic: Character
    question: What does the headache feel like?
    answer: Dull and heavy, like a swim cap that's too small.
    also_asked: ["Is it throbbing or pressing?", "Describe the quality of the pain."]
  - id: severity
    topic: Severity
    question: How bad is it out of 10?
    answer: It was a seven when I got up. It has eased to five since I've been sitting here.
    also_asked: ["How much does it hurt?", "How intense is the pain?"]
  - id: sudden
    topic: Sudden onset
    question: Did any of the headaches come on suddenly?
    answer: No, they seep in. Nothing like a bang.
    also_asked: ["Was it the worst headache of your life?", "Any thunderclap onset?"]
  - id: timing
    topic: Time of day
    question: What time of day is it worst?
    answer: I wake up with it. The mornings after the coldest nights are the worst.
    also_asked: ["Does it wake you or come in the morning?", "Is there a daily pattern?"]
  - id: away
    topic: Effect of leaving home
    question: Does it get better when you are out of the house?
    answer: It does, actually. It lifts after a few hours out, and I had none the weekend we stayed at my aunt's. I thought I just needed a break.
    also_asked: ["Is it better in some places than others?", "Does fresh air help?", "Does anything make the headache better?"]
    critical: true
  - id: strain
    topic: Aggravating factors
    question: Does coughing, bending or lying down make it worse?
    answer: Coughing, bending and lying down don't change it.
    also_asked: ["What aggravates the pain?", "Is it postural or worse on straining?"]
  - id: usual-headaches
    topic: Comparison with past headaches
    question: Is this like your usual migraines?
    answer: Not really, when I think about it. Those were behind my left eye, with zigzags first, and only two or three a year.
    also_asked: ["Have you had headaches like this before?", "How does this differ from your previous attacks?"]
    critical: true
  - id: nausea
    topic: Vomiting
    question: Have you vomited?
    answer: Twice this week, both times before breakfast. Mostly I'm only queasy.
    also_asked: ["Have you been throwing up?", "How bad is the nausea?"]
  - id: light
    topic: Light and sound
    question: Do light or noise bother you?
    answer: No. I haven't needed to lie in the dark.
    also_asked: ["Do bright lights hurt your eyes?", "Any photophobia or phonophobia?"]
  - id: vision
    topic: Vision
    question: Have you had any changes in your vision?
    answer: No zigzags, no blurring and no double.
    also_asked: ["Do you see flashing lights?", "Any visual aura?"]
  - id: dizziness
    topic: Dizziness
    question: Have you felt dizzy?
    answer: Woozy in the mornings. I hold on to the wall on the way to the bathroom.
    also_asked: ["Are you lightheaded or unsteady?", "Any vertigo?"]
  - id: blackout
    topic: Loss of consciousness
    follows: dizziness
    question: Have you passed out?
    answer: No, it has never gone that far.
    also_asked: ["Any blackouts or fits?", "Have you lost consciousness?"]
    critical: true
  - id: thinking
    topic: Concentration
    question: Have you had trouble thinking clearly?
    answer: Yes, I'm so foggy and tired. I hemmed the same sleeve twice.
    also_asked: ["Have you been forgetful?", "Any confusion or poor concentration?"]
  - id: weakness
    topic: Focal symptoms
    question: Have you had any weakness or numbness?
    answer: No, both sides work, and my speech is all right.
    also_asked: ["Has an arm or leg gone dead?", "Any focal neurologic symptoms, such as slurred speech?"]
  - id: fever
    topic: Fever or stiff neck
    question: Have you had a fever or a stiff neck?
    answer: Neither. It feels like flu, but the thermometer says no.
    also_asked: ["Have you had a temperature?", "Any signs of infection or meningism?"]
  - id: chest
    topic: Chest symptoms
    question: Have you had chest pain or shortness of breath?
    answer: No pain. I puff a bit carrying laundry up the stairs.
    also_asked: ["Do you get winded?", "Any cardiac symptoms?"]
  - id: injury
    topic: Head injury
    question: Have you hit your head?
    answer: No bumps or falls.
    also_asked: ["Any knocks to the head?", "Any recent trauma?"]
  - id: household
    topic: Others at home
    question: Is anyone else at home feeling sick?
    answer: My son, who's nine, has had headaches and an upset stomach, though he perks up at school. Even the dog has been throwing up.
    also_asked: ["Does anyone you live with have headaches too?", "Any sick contacts?", "Have your pets been unwell?", "Does anyone else in the family have the same symptoms?"]
    critical: true
  - id: household-now
    topic: Who is in the house now
    follows: household
    question: Is anyone in the house right now?
    answer: Only the dog. It's just my son and me, and he is at school until three.
    also_asked: ["Where is your son at the moment?", "Who lives with you?"]
  - id: heating
    topic: Heating
    question: How is your home heated?
    answer: An old gas furnace in the closet by the bedrooms. The flame has been yellow and there's soot around the door. I taped plastic over the windows to keep the warmth in.
    also_asked: ["Do you have a gas furnace, stove or space heater?", "Any exposure to fumes or fuel-burning appliances?", "Could you have been exposed to carbon monoxide?"]
    critical: true
  - id: heating-service
    topic: Servicing
    follows: heating
    question: When was the furnace last serviced?
    answer: Not in the four years we've rented the place.
    also_asked: ["Has anyone checked the heater?", "Has the flue been inspected?"]
  - id: alarm
    topic: Alarm
    follows: heating
    question: Do you have a carbon monoxide detector?
    answer: There's a smoke alarm in the kitchen. I don't think we have the other kind.
    also_asked: ["Is there a CO alarm in the house?", "Have any alarms gone off at home?"]
  - id: period
    topic: Pregnancy
    question: Could you be pregnant?
    answer: No. I had my tubes tied, and my period was last week.
    also_asked: ["When was your last period?", "What was the date of your last menses?"]
    critical: true
  - id: past-illness
    topic: Past illness
    question: Do you have any other medical conditions?
    answer: Only the migraines, since my teens. My heart and lungs have always been good.
    also_asked: ["How has your health been?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: What medications do you take?
    answer: I used my last two sumatriptan, which did nothing this time. Otherwise ibuprofen.
    also_asked: ["Have you taken anything for the headaches?", "Any prescription or over-the-counter drugs?"]
  - id: medicines-days
    topic: Days on painkillers
    follows: medicines
    question: How often do you take the ibuprofen?
    answer: Three days a week, maybe, and only since this began.
    also_asked: ["Do you take painkillers every day?", "How frequent is your analgesic use?"]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: Nickel, in cheap earrings. No medicines.
    also_asked: ["Is there a medicine you can't take?", "Any drug allergies?"]
  - id: family
    topic: Family history
    question: Do headaches or other illnesses run in your family?
    answer: My mother had migraines too. No brain tumors or bleeds.
    also_asked: ["Are your parents healthy?", "Any family history of aneurysm?"]
  - id: work
    topic: Occupation
    question: What work do you do?
    answer: Alterations and wedding dresses. Three days at a shop, and the rest at my kitchen table.
    also_asked: ["What's your job?", "What is your occupation?"]
  - id: stress
    topic: Stress and mood
    question: Have you been under stress?
    answer: Money is tight after the holidays. I worry, but I'm not depressed, and I'd never hurt myself.
    also_asked: ["How are your spirits?", "Any low mood or anxiety?"]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: No, and nobody does in my house. It gets into the fabric.
    also_asked: ["Any cigarettes or hookah?", "Are you exposed to tobacco?"]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: Only a toast at weddings.
    also_asked: ["Any wine or beer?", "How much alcohol do you consume?"]
exam:
  - id: neurologic
    system: Neurologic
    maneuver: Test the cranial nerves, strength, reflexes, coordination and gait
    also_called: [neuro exam, cranial nerves, gait, coordination, reflexes]
    finding: Cranial nerves, strength, sensation and reflexes are normal. She sidesteps twice on heel-to-toe walking.
    reason: A changed headache needs a search for focal signs, and unsteadiness can reflect a poisoning.
    critical: true
  - id: cognition
    system: Mental status
    maneuver: Test orientation, attention and recall
    also_called: [cognition, memory, orientation, serial sevens]
    finding: Fully oriented but slow. She makes two errors on serial sevens and recalls two of three words.
    reason: Impaired thinking marks a more serious exposure and affects treatment.
    critical: true
  - id: fundi
    system: Eyes
    maneuver: Check the pupils and look at the fundi
    also_called: [fundoscopy, optic discs, ophthalmoscopy, pupils]
    finding: Equal, reactive pupils. Sharp discs with venous pulsation, and no hemorrhages.
    reason: Morning headache with vomiting may mean raised pressure in the skull.
  - id: neck
    system: Head and neck
    maneuver: Flex the neck and palpate the sinuses and scalp
    also_called: [neck stiffness, meningeal signs, sinuses, HEENT]
    finding: The neck is supple, with mildly tight muscles. The sinuses and temples are not tender.
    reason: Looks for meningism, sinusitis and muscle tension.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Regular at 102/min, with no murmur or gallop.
    reason: Her pulse is fast, and a lack of oxygen can injure the heart.
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear throughout.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin and lips
    also_called: [skin color, lips, rash, general appearance]
    finding: She looks tired. Her color is normal, and there is no rash.
    expected: false
challenge:
  question: I can't afford to lose a day's sewing. Couldn't you just refill my tablets and let me go home and lie down?
  sample_answer: >-
    I know a lost day is a real cost to you. But it is not safe to lie down at home, because I
    think the air there is making you ill, and you might not wake up. Tablets would only hide the
    warning, so this has to be treated now.
closure:
  sample: >-
    Ms. Fonoti, you've been struggling for weeks, and I'm glad you came. I don't think this is
    migraine. I suspect your furnace is leaking carbon monoxide, a gas you can't see or smell that
    keeps blood from carrying oxygen. The finger clip can't detect it. We'll give you oxygen by
    mask right now, and an ambulance will take you to the emergency department for a blood test and
    a heart tracing. Your son must be checked today too. Do not go home, even for the dog. We'll
    call the fire department to fetch the dog and test the air, and nobody should return until the
    furnace is repaired and an alarm is fitted. I know that's a lot. What questions do you have?
  items:
    - id: impression
      kind: impression
      text: Explains that carbon monoxide from the furnace is the likely cause.
      cues: [carbon monoxide, CO poisoning, furnace is leaking, fumes from the furnace, gas from your furnace]
    - id: plan-oxygen
      kind: plan
      text: Starts oxygen now and arranges emergency testing.
      cues: [oxygen by mask, give you oxygen, 100% oxygen, high-flow oxygen, start oxygen, carboxyhemoglobin, oxygen therapy]
    - id: plan-home
      kind: plan
      text: Tells her that nobody may go home until the house has been made safe.
      cues: [do not go home, don't go home, fire department, gas company, out of the house, furnace checked, don't go back]
    - id: plan-son
      kind: plan
      text: Says that her son must be assessed today.
      cues: [son must be checked, son needs testing, check your son, son checked, test your son, everyone at home]
    - id: challenge
      kind: challenge
      text: Takes the cost seriously and explains why a refill and rest at home would be unsafe.
      cues: [not safe, isn't safe, hide the warning, might not wake, too dangerous, life-threatening]
diagnoses:
  - name: Carbon monoxide poisoning
    synonyms: [CO poisoning, carbon monoxide toxicity, carbon monoxide exposure, carbon monoxide intoxication]
    history:
      - {text: Headache clears away from home, items: [away]}
      - {text: Son and dog are also ill, items: [household]}
      - {text: Faulty unserviced gas furnace, items: [heating, heating-service]}
      - {text: Foggy thinking, items: [thinking]}
    exam:
      - {text: Impaired attention and recall, items: [cognition]}
      - {text: Unsteady tandem gait, items: [neurologic]}
      - {text: Tachycardia, items: [doorway, heart]}
  - name: Migraine
    synonyms: [migraine headache, migraine without aura, migraine with aura]
    history:
      - {text: Migraines since her teens, items: [past-illness, usual-headaches, doorway]}
      - {text: Headache with nausea, items: [complaint, nausea]}
  - name: Tension-type headache
    synonyms: [tension headache, TTH]
    history:
      - {text: Dull tight pain on both sides, items: [site, character]}
      - {text: Money worries, items: [stress]}
    exam:
      - {text: Tight neck muscles, items: [neck]}
other_diagnoses:
  - {name: Brain tumor, synonyms: [intracranial mass, intracranial neoplasm]}
  - {name: Idiopathic intracranial hypertension, synonyms: [IIH, pseudotumor cerebri]}
  - {name: Viral illness, synonyms: [viral syndrome, viral infection]}
tests:
  - {id: cohb, name: Carboxyhemoglobin, also_called: [COHb, co-oximetry, carbon monoxide level], result: "18% (normal under 3 in a nonsmoker)."}
  - {id: blood-gas, name: Blood gas with lactate, also_called: [ABG, arterial blood gas, lactate], result: "On room air, pH 7.42, PaCO2 35 mmHg, PaO2 96 mmHg. Lactate 2.1 mmol/L."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 101/min, with no ischemic change."}
  - {id: troponin, name: High-sensitivity troponin T, also_called: [troponin, cardiac enzymes], result: "5 ng/L (normal under 14)."}
  - {id: hcg, name: Pregnancy test, also_called: [hCG], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 14.2 g/dL, white cells 6.9 × 10⁹/L."}
  - {id: head-ct, name: CT of the head, also_called: [head CT, brain imaging], result: "Normal."}
