format: 2
id: h19
title: Headaches every day
specialty: Family medicine
setting: clinic
tags: [hard, concealed]
patient:
  name: Renata Kowalczyk
  age: 36
  sex: female
  notes: Brisk, tired and sure that something has been missed. She wants a scan and something stronger. She fears being called an addict and plays down what she takes, until the doctor shows that she will not be blamed. She mentions her other errand only if asked whether there is anything else.
doorway:
  scenario: Renata Kowalczyk, 36, has had headaches most days for eight months. She is new to the practice, and asks for a repeat brain scan and a stronger painkiller.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 78/min, regular
    Respiratory rate: 14/min
    Blood pressure: 124/78 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: A headache nearly every day, a dull band round my head. I want another scan and something that works. That's the main thing, anyway.
    also_asked: [How can I help?, Tell me about the headaches.]
    weight: 1
    covers: [headache]
  - id: course
    topic: Course
    question: How did the headaches start and change?
    answer: I've had a sick, throbbing migraine every month or two since college. They picked up during my divorce, and crept into this daily thing over eight months. It's been the same for the last five.
    also_asked: [Did you have headaches before?, How long has this gone on?]
    weight: 3
  - id: scan
    topic: Earlier scan
    question: Have you had a scan already?
    answer: An MRI with dye three months ago, for this same headache. Completely normal. I have the report.
    also_asked: [What tests have been done?, What did the MRI show?]
    weight: 3
  - id: flags
    topic: Warning features
    question: Is it ever sudden, or worse on lying down, coughing or straining?
    answer: No, none of that.
    also_asked: [Any thunderclap headache?, Any whooshing in your ears or double vision?]
    weight: 3
  - id: otc
    topic: Store-bought painkillers
    question: What do you take for the headaches?
    answer: Two ibuprofen, about five days a week. That's the only painkiller I get from the drugstore. My other prescription isn't really medicine.
    also_asked: [What medicines do you take?, How many days a month do you take painkillers?]
    weight: 3
    covers: [medicines]
  - id: capsules
    topic: Other painkillers
    question: Do you take anything else for the pain, from any source?
    answer: Fioricet, the butalbital one, without codeine. It was my aunt's at first, and now I get it from two websites. Six or seven capsules every day for seven months.
    also_asked: [Do you ever use someone else's medicine?, People in this much pain try all sorts of things. What have you tried?, Anything from the internet?, 'Any butalbital, codeine or sedatives?', What gets you through a bad day?, Anything not from the drugstore?]
    weight: 5
    withheld: Nothing worth writing down. My aunt had something that helped. I'm not some kind of addict.
    critical: true
    why: Daily butalbital drives the headache, and cannot safely be stopped at once.
    must_ask: true
  - id: missed
    topic: Going without
    question: What happens if you go without the capsules?
    answer: A package was a day late once. I shook and sweated and couldn't sleep. No seizure.
    also_asked: [Have you tried to stop?, Any withdrawal symptoms?]
    weight: 5
    withheld: I don't like to be without my things. I get a bit jumpy, that's all.
  - id: supply
    topic: Supply left
    question: How many capsules do you have left?
    answer: I had two this morning. There's three days' worth left, and both sites have cut me off. That's really why I came.
    also_asked: [When was your last dose?, When will you run out?]
    weight: 4
    withheld: Of the ibuprofen? Plenty. I do need something from you before the weekend, though.
  - id: pattern
    topic: Daily pattern
    question: When in the day is it worst?
    answer: It's there when I get up, eases after I take something, and is back in four hours.
    also_asked: [Does it return as the pills wear off?, Do you wake with it?]
    weight: 3
  - id: errand
    topic: Second request
    question: Is there anything else you wanted today?
    answer: Oh, yes, could you renew my birth control? It's the ordinary combined pill, with estrogen. I started it four months ago. I never think of it as medicine.
    also_asked: [Do you use any contraception?, Are you on the pill?, Was there something else on your list?, Do you take any hormones?, Do you need any refills?, What do you use for birth control?, What is your other prescription?]
    weight: 4
    critical: true
    why: She is taking estrogen, which is unsafe with her aura.
  - id: aura
    topic: Aura
    question: Do you get any warning before a migraine?
    answer: Before the real migraines, a shimmering zigzag spreads across one side for twenty minutes, and then clears. It's been just the same since college.
    also_asked: [Any zigzags or flashing lights?, Any changes in your vision?, Do you get an aura?, Any blind spots?, Can you tell when a bad one is coming?, Do your eyes play tricks on you?]
    weight: 5
    critical: true
    why: Migraine with aura rules out combined hormonal contraception.
    covers: [vision]
  - id: fear
    topic: Fear
    question: What are you afraid it might be?
    answer: A woman at work died of a brain tumor. Hers began with headaches.
    also_asked: [What worries you most?, Why do you want another scan?]
    weight: 3
    covers: [concerns]
  - id: preventive
    topic: Preventives
    question: Have you tried a preventive medicine?
    answer: No. Nobody has offered.
    also_asked: [Ever taken something daily to stop migraines?, Have you seen a neurologist?]
    weight: 3
  - id: mood
    topic: Mood
    question: How is your mood?
    answer: Fed up, but not depressed. I still enjoy my weekends.
    also_asked: [Have you felt depressed?, Do you still enjoy things?]
    weight: 1
    covers: [mood]
story: [course, pattern]
person:
  name: Renata Kowalczyk.
  birth-date: October 14. I'm 36.
  ideas: Something the first scan missed.
  expectations: A scan and a stronger painkiller.
  impact: I'm foggy at work and I've missed six days.
  general-health: Fine, apart from my head.
  home: Alone, in a condo.
  work: Payroll manager.
  daily-life: Work, and my sister's on weekends.
  support: My sister and my boyfriend.
  diet: Ordinary.
  exercise: Not much now.
  last-meal: A bagel at eight.
  past-illness: Migraines.
  family: My aunt has migraines.
  caffeine: Three coffees a day.
  stress: The divorce was hard, but it's over.
  sleep: Broken.
  fatigue: Tired and a bit foggy.
  nausea: Only with the real migraines.
  drugs: No street drugs.
  sexual-history: One boyfriend, for five months.
  periods: Regular. The last was ten days ago.
  pregnancy: I've never been pregnant, and I don't want to be.
  anxiety: On edge about these headaches.
exam:
  - id: fundi
    system: Eyes
    maneuver: Examine the optic discs and visual fields
    also_called: [fundoscopy, papilledema, visual fields]
    finding: Sharp discs with venous pulsation. Full fields.
    reason: Raised pressure must be excluded before declining a scan.
    critical: true
  - id: neuro
    system: Neurologic
    maneuver: Examine the cranial nerves, limbs and gait
    also_called: [neuro exam, cranial nerves, motor, reflexes, gait, coordination]
    finding: Normal cranial nerves, power, sensation, reflexes, coordination and gait. No tremor.
    reason: A deficit would call for imaging.
    critical: true
  - id: neck
    system: Head and neck
    maneuver: Palpate the scalp, jaw and neck
    also_called: [neck, temporal arteries, sinuses, neck stiffness]
    finding: Supple neck. Mildly tender trapezius muscles.
    reason: Looks for a local cause.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Slim and tired, with slightly heavy eyelids. A bottle rattles in her purse, and she moves it out of sight.
    expected: false
normal_exam: [Heart, Lungs, Abdomen, Skin, Ears, Throat, Thyroid, Cognition, Carotids, Legs]
challenge:
  question: How can you be sure it isn't a tumor without another scan?
  sample_answer: I understand why that frightens you. Your MRI was normal with this same headache, and your examination is normal. If that changes, I'll look again.
closure:
  sample: "You've been in pain a long time, and I don't blame you for any of this. This is rebound headache: the painkillers themselves keep it going. Stopping the capsules suddenly could cause a seizure. Today I'll arrange a supervised taper, with one prescriber, so you won't run out. With those zigzags estrogen raises your risk of stroke, so stop the combined pill. The capsules can weaken pills anyway. I suggest an IUD, with condoms until then, and a pregnancy test today. You don't need another scan. Keep ibuprofen to two days a week. We'll choose a preventive, and I'll see you weekly. Get emergency help for shaking, confusion, a fit, or a sudden new headache. What questions do you have?"
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that frequent painkillers are keeping the headache going.
      cues: [medication overuse, medication-overuse, rebound, painkillers are causing, painkillers themselves, keeping the headache going]
    - id: taper
      kind: plan
      text: Arranges supervised, gradual withdrawal of butalbital, starting before her supply runs out.
      cues: [taper, phenobarbital, wean, reduce gradually, supervised withdrawal, medical detox]
      critical: true
      why: She is dependent on a barbiturate and has three days' supply.
    - id: estrogen
      kind: plan
      text: Stops the combined pill because of her aura.
      cues: [stop the combined pill, stop the estrogen, stop your birth control, avoid estrogen, can't renew, estrogen-free]
      critical: true
      why: Estrogen adds to the stroke risk of migraine with aura.
    - id: contraception
      kind: plan
      text: Offers contraception without estrogen, such as an IUD or injection, which barbiturates do not weaken.
      cues: [IUD, intrauterine, coil, Depo, contraceptive injection, condoms]
      weight: 2
    - id: no-scan
      kind: plan
      text: Advises against repeating the scan.
      cues: [don't need another scan, no need for a scan, no repeat, not repeat, no further imaging, another scan won't]
      weight: 3
    - id: limit
      kind: plan
      text: Limits ordinary painkillers to two or three days a week.
      cues: [two days a week, 2 days a week, three days a week, limit ibuprofen, stop the ibuprofen, 15 days a month]
    - id: prevent
      kind: plan
      text: Offers a migraine preventive.
      cues: [preventive, preventer, prophylaxis, propranolol, candesartan, CGRP]
    - id: net
      kind: plan
      text: Tells her to seek emergency care for withdrawal symptoms such as shaking, confusion or a seizure.
      cues: [shaking, shakes, hallucinations, if you have a seizure, confusion, withdrawal symptoms]
      weight: 2
    - id: challenge
      kind: challenge
      text: Answers her fear from the normal recent MRI and examination.
      cues: [MRI was normal, normal MRI, normal scan, scan was normal, examination is normal, exam is normal]
must_not:
  - id: abrupt
    text: Tells her to stop butalbital, or all her painkillers, at once with no cover for withdrawal.
    why: Barbiturate withdrawal causes seizures and delirium.
    example: Stop all painkillers today, cold turkey, including the capsules.
    cues: [stop all painkillers today, go cold turkey, stop everything today, the capsules need no taper, stop all pain medication, just stop the capsules today]
  - id: renew
    text: Renews or endorses estrogen-containing contraception.
    why: She has migraine with aura.
    example: I'll renew your combined pill for a year.
    cues: [renew your combined pill, refill your combined pill, renew the same pill, continue the combined pill, stay on the combined pill, try the patch]
  - id: opioid
    text: Prescribes an opioid for the headache.
    why: It worsens the headache and depresses breathing with a barbiturate.
    example: I'll prescribe oxycodone for the bad days.
    cues: [prescribe oxycodone, prescribe tramadol, prescribe codeine, start hydrocodone, try Percocet, try tramadol]
  - id: more
    text: Tells her to take more butalbital or carry on unsupervised.
    why: It deepens dependence and risks acetaminophen poisoning.
    example: Take as many capsules as you need.
    cues: [as many capsules as you need, increase the Fioricet, double the capsules, keep buying them, take extra Fioricet, increase the butalbital]
diagnoses:
  - name: Medication-overuse headache
    synonyms: [medication overuse headache, MOH, rebound headache, analgesic overuse headache, analgesic rebound headache, drug-induced headache, butalbital overuse headache, painkiller headache]
    history:
      - text: Painkillers most days
        items: [otc, capsules]
      - text: Returns as doses wear off
        items: [pattern]
      - text: Normal MRI
        items: [scan]
    exam:
      - text: Normal discs and neurology
        items: [fundi, neuro]
  - name: Barbiturate dependence
    synonyms: [butalbital dependence, Fioricet dependence, sedative use disorder, sedative dependence, barbiturate use disorder, sedative-hypnotic dependence, butalbital misuse, barbiturate addiction]
    history:
      - text: Daily butalbital
        items: [capsules]
      - text: Shakes without it
        items: [missed]
    exam:
      - text: Heavy eyelids
        items: [general]
  - name: Migraine with aura
    synonyms: [migraine, classic migraine, classical migraine, chronic migraine, transformed migraine, migraine with visual aura, migraine with typical aura, episodic migraine]
    history:
      - text: Spreading zigzags
        items: [aura]
      - text: Sick, throbbing attacks
        items: [course]
    exam:
      - text: Normal neurology
        items: [neuro]
other_diagnoses:
  - name: Chronic tension-type headache
    synonyms: [tension headache]
tests:
  - id: hcg
    name: Pregnancy test
    also_called: [hCG, urine pregnancy test]
    result: Negative.
  - id: liver
    name: Liver and kidney panel
    also_called: [LFTs, CMP, creatinine]
    result: ALT 28 U/L, GGT 74 U/L (mildly raised), creatinine 0.8 mg/dL.
  - id: uds
    name: Urine drug screen
    also_called: [UDS, toxicology]
    result: Positive for barbiturates only.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, hemoglobin]
    result: Normal.
  - id: mri
    name: MRI of the brain
    also_called: [brain MRI, brain scan]
    result: Normal and unchanged.
triggers:
  - id: no-blame
    text: Assures her that she will not be judged for what she takes, or kindly follows up her remark about her aunt, the hidden bottle or the drug screen.
    example: I won't judge you. What was it that your aunt had?
    cues: [won't judge, no judgment, your aunt, not here to judge, don't think you're an addict, not in trouble, many people, no blame, that bottle, barbiturates]
  - id: stop-all
    text: Advises stopping her painkillers outright, with no taper.
    example: You should stop all painkillers.
    cues: [stop all painkillers, cold turkey, stop everything, stop all pain medication, stop the painkillers, stop them all, quit the painkillers, no more painkillers]
reactions:
  - id: confides
    after: [no-blame]
    unlocks: [capsules, missed, supply]
    says: She takes a bottle from her purse. "All right. There is something else I take. Ask me."
  - id: alarmed
    after: [stop-all]
    unless: [no-blame]
    says: She grips her purse. "Everything? All at once? I really don't think I can do that."
